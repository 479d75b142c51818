import { at } from '../../core/lists';
import type { Shown } from '../../game/shown';
import type {
  CampView,
  ChallengeView,
  HeroChoiceView,
  RelicChoiceView,
  ShopView,
  StairsView,
  TaleView,
  WizardView,
} from '../../game/views';
import { rarityOf, relicCard } from '../text/cards';
import { levelGains } from '../text/levels';
import { unitSpan } from '../text/names';
import { indefinite, sentence } from '../text/phrases';
import { itemAbout, relicAbout } from '../text/rules';
import { bossLine, holdingsText, regionLines } from '../text/route';
import { refusalOf, taleCards } from '../text/tales';
import { diceText } from '../text/sheets';
import { isUseless, itemOnOffer } from '../text/wares';
import { joined, plainText, span, type Text } from '../widgets/text';
import { cardOffer } from './draft-menu';
import type { Offer } from './entry';

const LEAVE: Offer = { label: 'Leave', action: { type: 'leave' }, refusal: null };

export const heroOffers = ({ ruleset, candidates }: Shown<HeroChoiceView>): Offer[] =>
  candidates.map(({ strength, agility, health, dice, item }, hero) => ({
    name: `hero ${hero + 1}`,
    label: `Strength ${strength}, agility ${agility}${health ? `, health ${health}` : ''}`,
    about: `Rolled ${diceText(dice)}. Carries ${indefinite(ruleset.item(item).name)}. ${itemAbout(ruleset, item, 1)}`,
    action: { type: 'pick-hero', hero },
  }));

export function relicOffers(view: Shown<RelicChoiceView>): Offer[] {
  const relics = view.offer.map((relic): Offer => ({
    ...cardOffer(relicCard(view, relic)),
    action: { type: 'take-relic', relic },
  }));
  return [...relics, LEAVE];
}

export function shopOffers(view: Shown<ShopView>): Offer[] {
  const { ruleset, wares, depth } = view;
  const goods = wares.map(({ kind, id, price, sold }, ware): Offer => ({
    label: span(ruleset[kind](id).name, kind === 'item' ? 'item' : 'magic'),
    detail: [
      span(`${price} gold`, 'gold'),
      kind === 'relic' ? ', relic' : isUseless(view, id) ? span(', cannot be used', 'warn') : '',
    ],
    about:
      kind === 'item'
        ? itemOnOffer(view, id)
        : `${sentence(plainText(joined([rarityOf(ruleset, id) ?? '', 'relic'])))} ${relicAbout(ruleset, id, depth)}`,
    action: { type: 'buy', ware },
    refusal: sold ? 'sold' : `needs ${price} gold`,
  }));
  return [...goods, LEAVE];
}

/** "Ada 31 to 55, Ice 10 to 27." */
function restResult(view: Shown<CampView>): Text {
  const healed = view.odds
    .rest()
    .map(({ unit, amount, hp }): Text => [
      unitSpan(view, unit),
      ` ${hp - amount} to `,
      span(hp, 'good'),
    ]);
  return healed.length > 0 ? ['\n', joined(healed, ', '), '.'] : '';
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
        detail: [`level ${wizard.level + 1}`, ...levelGains(ruleset, wizard)].join(', '),
        refusal: wizard.hp <= 0 ? 'has fallen' : 'at the highest level',
      })),
      refusal: wizards.some(({ hp }) => hp <= 0)
        ? 'the fallen cannot learn'
        : 'nobody can learn more',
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

export const stairsOffers = (view: Shown<StairsView>): Offer[] =>
  view.ways.map((it, way) => ({
    label: view.ruleset.theme(it.region).name,
    name: `${view.ruleset.theme(it.region).name}, ${holdingsText(view, it)}`,
    detail: holdingsText(view, it),
    about: joined([[bossLine(view, it), '.'], ...regionLines(view, it.region, view.depth + 1)]),
    action: { type: 'take-stairs', way },
  }));

export const taleOffers = (view: Shown<TaleView>): Offer[] =>
  taleCards(view).map((card, option) => ({
    ...cardOffer(card),
    action: { type: 'answer', option },
    refusal: refusalOf(view, at(view.ruleset.tale(view.tale).options, option)),
  }));

export const challengeOffers = ({ stake }: ChallengeView): Offer[] => [
  {
    label: 'Accept',
    detail: span(`stakes ${stake} gold`, 'gold'),
    action: { type: 'accept' },
    refusal: `needs ${stake} gold`,
  },
  LEAVE,
];
