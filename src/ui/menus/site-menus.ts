import { TRACKS } from '../../content/growth';
import { itemOf } from '../../content/items';
import { relicOf } from '../../content/relics';
import { CAMP_REST } from '../../content/sites';
import { SPECIAL_LEVEL, SPELLS } from '../../content/spells';
import { SPELL_LEVELS } from '../../core/elements';
import type { Frame } from '../../game/types';
import type {
  CampView,
  ChallengeView,
  HeroChoiceView,
  RelicChoiceView,
  ShopView,
  WizardView,
} from '../../game/views';
import { percentOf } from '../../systems/formulas';
import { type Text, span } from '../widgets/text';
import { type Entry, isLegal, offer, submenu } from '../text/entry';
import { spellName, unitSpan, wizardSpan } from '../text/names';
import { indefinite, joined } from '../text/phrases';
import { itemAbout, itemRule, relicAbout } from '../text/rules';
import { diceText } from '../text/sheets';

function leaving(frame: Frame, label: string): Entry[] {
  const action = { type: 'leave' } as const;
  return isLegal(frame, action) ? [{ name: label.toLowerCase(), label, action }] : [];
}

export function heroMenu(frame: Frame, { candidates }: HeroChoiceView): Entry[] {
  return candidates.map(({ strength, agility, dice, item }, hero) =>
    offer(frame, {
      name: `hero ${hero + 1}`,
      label: `Strength ${strength}, agility ${agility}`,
      about: `Rolled ${diceText(dice)}. Carries ${indefinite(itemOf(item).name)}. ${itemRule(item, 1)}`,
      action: { type: 'pick-hero', hero },
    }),
  );
}

export function relicMenu(frame: Frame, { offer: relics, depth }: RelicChoiceView): Entry[] {
  const entries = relics.map((relic) => {
    const { name } = relicOf(relic);
    return offer(frame, {
      name,
      label: span(name, 'magic'),
      about: relicAbout(relic, depth),
      action: { type: 'take-relic', relic },
    });
  });
  return [...entries, ...leaving(frame, 'Leave')];
}

export function shopMenu(frame: Frame, { wares, depth }: ShopView): Entry[] {
  const entries = wares.map(({ kind, id, price, sold }, ware) => {
    const { name } = kind === 'item' ? itemOf(id) : relicOf(id);
    return offer(
      frame,
      {
        name,
        label: span(name, kind === 'item' ? 'item' : 'magic'),
        detail: span(`${price} gold`, 'gold'),
        about: kind === 'item' ? itemAbout(id, depth) : `Relic. ${relicAbout(id, depth)}`,
        action: { type: 'buy', ware },
      },
      sold ? 'sold' : `needs ${price} gold`,
    );
  });
  return [...entries, ...leaving(frame, 'Leave')];
}

/** "Ada 31 to 55, Ice 10 to 27." */
function restResult(view: CampView): Text {
  const healed = [view.hero, ...view.wizards]
    .filter(({ hp, maxHp }) => hp > 0 && hp < maxHp)
    .map(({ id, hp, maxHp }): Text => {
      const gain = percentOf(maxHp, id === 'hero' ? CAMP_REST.hero : CAMP_REST.wizards);
      return [unitSpan(view, id), ` ${hp} to `, span(Math.min(maxHp, hp + gain), 'good')];
    });
  return healed.length > 0 ? ['\n', joined(healed, ', '), '.'] : '';
}

/** "level 4, +9 HP, Fireball". */
function trainingResult({ id, level, maxHp }: WizardView): string {
  const next = level + 1;
  const gains = [
    `+${(TRACKS['descent-wizard'][level]?.maxHp ?? maxHp) - maxHp} HP`,
    ...SPELL_LEVELS.filter((spell) => SPELLS[spell].needsLevel === next).map((spell) =>
      spellName(id, spell),
    ),
  ];
  return `level ${next}, ${gains.join(', ')}`;
}

export function campMenu(frame: Frame, view: CampView): Entry[] {
  const { wizards } = view;
  const pupils = wizards.map((wizard) =>
    offer(
      frame,
      {
        name: wizard.id,
        label: wizardSpan(wizard.id),
        detail: trainingResult(wizard),
        action: { type: 'camp-train', wizard: wizard.id },
      },
      wizard.hp <= 0 ? 'has fallen' : 'at the highest level',
    ),
  );
  const fallen = wizards
    .filter(({ hp }) => hp <= 0)
    .map(({ id }) =>
      offer(frame, { name: id, label: wizardSpan(id), action: { type: 'camp-raise', wizard: id } }),
    );
  return [
    offer(
      frame,
      {
        name: 'rest',
        label: 'Rest',
        detail: `hero +${CAMP_REST.hero}%, wizards +${CAMP_REST.wizards}%`,
        about: [
          `Heals the hero by ${CAMP_REST.hero}% of maximum health, and each living wizard by ${CAMP_REST.wizards}%. Refills stamina.`,
          restResult(view),
        ],
        action: { type: 'camp-rest' },
      },
      'nobody is hurt',
    ),
    submenu(
      {
        name: 'train',
        label: 'Train',
        detail: 'a wizard gains a level',
        about: `One wizard reaches the next level. Level ${SPECIAL_LEVEL} brings the special skill.`,
      },
      pupils,
      'nobody can learn more',
    ),
    submenu(
      {
        name: 'raise',
        label: 'Raise',
        detail: 'a fallen wizard',
        about: 'Brings back a fallen wizard at full HP, and spends no revive.',
      },
      fallen,
      'nobody has fallen',
    ),
    ...leaving(frame, 'Leave'),
  ];
}

export function challengeMenu(frame: Frame, { stake }: ChallengeView): Entry[] {
  return [
    offer(
      frame,
      {
        name: 'accept',
        label: 'Accept',
        detail: span(`stakes ${stake} gold`, 'gold'),
        action: { type: 'accept' },
      },
      `needs ${stake} gold`,
    ),
    ...leaving(frame, 'Leave'),
  ];
}
