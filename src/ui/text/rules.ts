import { HIGH_ROLL } from '../../content/heroes';
import { itemOf } from '../../content/items';
import { reactionOf } from '../../content/reactions';
import { relicOf } from '../../content/relics';
import { GROUNDS, GROUND_BONUS_PERCENT, type Ground } from '../../content/terrain';
import { trapOf } from '../../content/traps';
import type { PartyMoment, Perk } from '../../core/effects';
import { keysOf } from '../../core/lists';
import { PARTY_VOICE, effectsSentence, effectsText, termsOf } from './effects';
import { count, sentence, signed } from './phrases';

export { markRule, statusRule, statusTags } from './conditions';
export { effectsText } from './effects';

const moreOrLess = (amount: number): string =>
  `${Math.abs(amount)} ${amount < 0 ? 'less' : 'more'}`;

const PERK_RULES: Readonly<Record<Perk, (amount: number) => string>> = {
  attackBonus: (amount) => `attacks do ${signed(amount)} damage`,
  markedBonus: (amount) => `attacks on a marked monster do ${signed(amount)} damage`,
  pierce: (amount) => `attacks ignore ${amount} armour`,
  lowestRoll: (amount) => `the hero's d20 never counts as less than ${amount}`,
  attackCost: (amount) => `attacking costs ${moreOrLess(amount)} stamina`,
  defendCost: (amount) => `defending costs ${moreOrLess(amount)} stamina`,
  blockBonus: (amount) => `defending blocks ${moreOrLess(amount)}`,
  spellBonus: (amount) => `spells do ${signed(amount)} damage`,
  cantripBonus: (amount) => `level 1 spells do ${signed(amount)} damage`,
  cantripMarks: () => 'level 1 spells leave a mark too',
  extraSlots: (amount) =>
    `wizards have ${count(Math.abs(amount), 'slot')} ${amount < 0 ? 'fewer' : 'more'} of each level`,
  reactionPercent: (amount) => `reactions do ${amount}% more damage`,
  groundPercent: (amount) => `favourable ground adds another ${amount}% to spells`,
  markDamage: (amount) => `marked monsters take ${amount} damage when a round ends`,
  stealth: () => 'sleeping packs never wake as you come near',
  discountPercent: (amount) => `the merchant asks ${amount}% less`,
};

const MOMENTS: Readonly<Record<PartyMoment, string>> = {
  'battle-start': 'When a battle begins',
  attack: 'When an attack lands',
  'high-roll': `When an attack lands with a d20 of ${HIGH_ROLL} or more`,
  defend: 'When the hero defends',
  parry: 'When the hero blocks a whole blow',
  rest: 'When the hero rests',
  cast: 'When a level 2 or 3 spell hits',
  swap: 'When wizards swap',
  check: 'When a wizard checks',
  reaction: 'On a reaction',
  kill: 'On a kill',
  item: 'When you use an item',
  victory: 'After a victory',
  'new-floor': 'On each new floor',
};

const THAT_MONSTER = { ...PARTY_VOICE, target: 'that monster' };

export function relicRule(id: string, depth: number): string {
  const { perks = {}, triggers = [] } = relicOf(id);
  return [
    ...keysOf(perks).map((perk) => sentence(PERK_RULES[perk](perks[perk] ?? 0))),
    ...triggers.map(
      ({ on, effects }) => `${MOMENTS[on]}, ${effectsText(effects, depth, THAT_MONSTER)}.`,
    ),
  ].join(' ');
}

export function itemRule(id: string, depth: number): string {
  const { effects, pick } = itemOf(id);
  if (effects.length === 0) return 'It does nothing.';
  return effectsSentence(effects, depth, {
    ...PARTY_VOICE,
    target: pick === 'ally' ? 'one ally' : 'one monster',
  });
}

/** The rule, and then what the terms in it mean. */
export const itemAbout = (id: string, depth: number): string =>
  [itemRule(id, depth), ...termsOf(itemOf(id).effects)].join(' ');

export const relicAbout = (id: string, depth: number): string =>
  [
    relicRule(id, depth),
    ...termsOf((relicOf(id).triggers ?? []).flatMap(({ effects }) => effects)),
  ].join(' ');

export function trapRule(id: string, depth: number): string {
  const { effects } = trapOf(id);
  return effects.length > 0 ? effectsSentence(effects, depth) : 'It does nothing.';
}

export function reactionRule(id: string, depth: number): string {
  const { damagePerLevel, effects } = reactionOf(id);
  const damage = `Deals ${damagePerLevel} damage per wizard level`;
  return effects.length > 0 ? `${damage}, and ${effectsText(effects, depth)}.` : `${damage}.`;
}

/** "dry grass: fire +30%". */
export function groundRule(ground: Ground): string {
  const { name, favours } = GROUNDS[ground];
  return favours ? `${name}: ${favours} +${GROUND_BONUS_PERCENT}%` : name;
}
