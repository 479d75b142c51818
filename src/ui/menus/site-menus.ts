import type { Ruleset } from '../../content/ruleset';
import type { Shown } from '../../game/shown';
import type {
  CampView,
  ChallengeView,
  HeroChoiceView,
  RelicChoiceView,
  ShopView,
  WizardView,
} from '../../game/views';
import { partyOf, unitSpan } from '../text/names';
import { indefinite } from '../text/phrases';
import { itemAbout, itemRule, relicAbout } from '../text/rules';
import { diceText, spellsGained } from '../text/sheets';
import { joined, span, type Text } from '../widgets/text';
import type { Offer } from './entry';

const LEAVE: Offer = { label: 'Leave', action: { type: 'leave' }, refusal: null };

export const heroOffers = ({ ruleset, candidates }: Shown<HeroChoiceView>): Offer[] =>
  candidates.map(({ strength, agility, dice, item }, hero) => ({
    name: `hero ${hero + 1}`,
    label: `Strength ${strength}, agility ${agility}`,
    about: `Rolled ${diceText(dice)}. Carries ${indefinite(ruleset.item(item).name)}. ${itemRule(ruleset, item, 1)}`,
    action: { type: 'pick-hero', hero },
  }));

export function relicOffers({ ruleset, offer, depth }: Shown<RelicChoiceView>): Offer[] {
  const relics = offer.map((relic): Offer => ({
    label: span(ruleset.relic(relic).name, 'magic'),
    about: relicAbout(ruleset, relic, depth),
    action: { type: 'take-relic', relic },
  }));
  return [...relics, LEAVE];
}

export function shopOffers({ ruleset, wares, depth }: Shown<ShopView>): Offer[] {
  const goods = wares.map(({ kind, id, price, sold }, ware): Offer => ({
    label: span(ruleset[kind](id).name, kind === 'item' ? 'item' : 'magic'),
    detail: span(`${price} gold`, 'gold'),
    about:
      kind === 'item' ? itemAbout(ruleset, id, depth) : `Relic. ${relicAbout(ruleset, id, depth)}`,
    action: { type: 'buy', ware },
    refusal: sold ? 'sold' : `needs ${price} gold`,
  }));
  return [...goods, LEAVE];
}

/** "Ada 31 to 55, Ice 10 to 27." */
function restResult(view: Shown<CampView>): Text {
  const healed = partyOf(view)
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

export function campOffers(view: Shown<CampView>): Offer[] {
  const { ruleset, wizards } = view;
  const { campRest } = ruleset.descent;
  const choice = (type: 'camp-train' | 'camp-raise', { id }: WizardView): Offer => ({
    name: id,
    label: unitSpan(view, id),
    action: { type, wizard: id },
  });
  const rule = `Heals the hero by ${campRest.hero}% of maximum health, and each living wizard by ${campRest.wizards}%. Refills stamina.`;
  return [
    {
      label: 'Rest',
      detail: `hero +${campRest.hero}%, wizards +${campRest.wizards}%`,
      about: [rule, restResult(view)],
      action: { type: 'camp-rest' },
      refusal: 'nobody is hurt',
    },
    {
      label: 'Train',
      detail: 'a wizard gains a level',
      about: `One wizard reaches the next level. Level ${ruleset.wizards.specialLevel} brings the special skill.`,
      choices: wizards.map((wizard) => ({
        ...choice('camp-train', wizard),
        detail: trainingResult(ruleset, wizard),
        refusal: wizard.hp <= 0 ? 'has fallen' : 'at the highest level',
      })),
      refusal: 'nobody can learn more',
    },
    {
      label: 'Raise',
      detail: 'a fallen wizard',
      about: 'Brings back a fallen wizard at full HP, and spends no revive.',
      choices: wizards.map((wizard) => ({ ...choice('camp-raise', wizard), refusal: null })),
      refusal: 'nobody has fallen',
    },
    LEAVE,
  ];
}

export const challengeOffers = ({ stake }: ChallengeView): Offer[] => [
  {
    label: 'Accept',
    detail: span(`stakes ${stake} gold`, 'gold'),
    action: { type: 'accept' },
    refusal: `needs ${stake} gold`,
  },
  LEAVE,
];
