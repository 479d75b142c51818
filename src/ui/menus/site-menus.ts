import type { Ruleset } from '../../content/ruleset';
import type { Shown } from '../../game/shown';
import type { Frame } from '../../game/types';
import type {
  CampView,
  ChallengeView,
  HeroChoiceView,
  RelicChoiceView,
  ShopView,
  WizardView,
} from '../../game/views';
import { type Text, span } from '../widgets/text';
import { unitSpan, wizardSpan } from '../text/names';
import { indefinite, joined } from '../text/phrases';
import { itemAbout, itemRule, relicAbout } from '../text/rules';
import { diceText, spellsGained } from '../text/sheets';
import { type Entry, isLegal, offer, submenu } from './entry';

function leaving(frame: Frame, label: string): Entry[] {
  const action = { type: 'leave' } as const;
  return isLegal(frame, action) ? [{ name: label.toLowerCase(), label, action }] : [];
}

export function heroMenu(frame: Frame, { ruleset, candidates }: Shown<HeroChoiceView>): Entry[] {
  return candidates.map(({ strength, agility, dice, item }, hero) =>
    offer(frame, {
      name: `hero ${hero + 1}`,
      label: `Strength ${strength}, agility ${agility}`,
      about: `Rolled ${diceText(dice)}. Carries ${indefinite(ruleset.item(item).name)}. ${itemRule(ruleset, item, 1)}`,
      action: { type: 'pick-hero', hero },
    }),
  );
}

export function relicMenu(
  frame: Frame,
  { ruleset, offer: relics, depth }: Shown<RelicChoiceView>,
): Entry[] {
  const entries = relics.map((relic) => {
    const { name } = ruleset.relic(relic);
    return offer(frame, {
      name,
      label: span(name, 'magic'),
      about: relicAbout(ruleset, relic, depth),
      action: { type: 'take-relic', relic },
    });
  });
  return [...entries, ...leaving(frame, 'Leave')];
}

export function shopMenu(frame: Frame, { ruleset, wares, depth }: Shown<ShopView>): Entry[] {
  const entries = wares.map(({ kind, id, price, sold }, ware) => {
    const { name } = kind === 'item' ? ruleset.item(id) : ruleset.relic(id);
    return offer(
      frame,
      {
        name,
        label: span(name, kind === 'item' ? 'item' : 'magic'),
        detail: span(`${price} gold`, 'gold'),
        about:
          kind === 'item'
            ? itemAbout(ruleset, id, depth)
            : `Relic. ${relicAbout(ruleset, id, depth)}`,
        action: { type: 'buy', ware },
      },
      sold ? 'sold' : `needs ${price} gold`,
    );
  });
  return [...entries, ...leaving(frame, 'Leave')];
}

/** "Ada 31 to 55, Ice 10 to 27." */
function restResult(view: Shown<CampView>): Text {
  const healed = [view.hero, ...view.wizards]
    .filter(({ hp, maxHp }) => hp > 0 && hp < maxHp)
    .map(({ id, hp, maxHp }): Text => {
      const share = view.ruleset.descent.campRest[id === 'hero' ? 'hero' : 'wizards'];
      const gain = Math.floor((maxHp * share) / 100);
      return [unitSpan(view, id), ` ${hp} to `, span(Math.min(maxHp, hp + gain), 'good')];
    });
  return healed.length > 0 ? ['\n', joined(healed, ', '), '.'] : '';
}

/** "level 4, +9 HP, Fireball". */
function trainingResult(ruleset: Ruleset, { id, level, maxHp }: WizardView): string {
  const next = level + 1;
  const gains = [
    `+${(ruleset.tracks['descent-wizard'][level]?.maxHp ?? maxHp) - maxHp} HP`,
    ...spellsGained(ruleset, id, next).map(({ name }) => name),
  ];
  return `level ${next}, ${gains.join(', ')}`;
}

export function campMenu(frame: Frame, view: Shown<CampView>): Entry[] {
  const { ruleset, wizards } = view;
  const { campRest } = ruleset.descent;
  const pupils = wizards.map((wizard) =>
    offer(
      frame,
      {
        name: wizard.id,
        label: wizardSpan(ruleset, wizard.id),
        detail: trainingResult(ruleset, wizard),
        action: { type: 'camp-train', wizard: wizard.id },
      },
      wizard.hp <= 0 ? 'has fallen' : 'at the highest level',
    ),
  );
  const fallen = wizards
    .filter(({ hp }) => hp <= 0)
    .map(({ id }) =>
      offer(frame, {
        name: id,
        label: wizardSpan(ruleset, id),
        action: { type: 'camp-raise', wizard: id },
      }),
    );
  return [
    offer(
      frame,
      {
        name: 'rest',
        label: 'Rest',
        detail: `hero +${campRest.hero}%, wizards +${campRest.wizards}%`,
        about: [
          `Heals the hero by ${campRest.hero}% of maximum health, and each living wizard by ${campRest.wizards}%. Refills stamina.`,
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
        about: `One wizard reaches the next level. Level ${ruleset.wizards.specialLevel} brings the special skill.`,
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
