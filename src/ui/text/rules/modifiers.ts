import { amountOf } from '../../../content/vocabulary/effects';
import type { Modifier, Stat } from '../../../content/vocabulary/passives';
import { listOf } from '../phrases';
import { growthsOf, isNegative } from './amounts';
import { provided } from './conditions';
import { isSubject, type Wording } from './wording';

/** One change to a stat, in the forms that its phrase may want. */
interface Change {
  /** "2", "30%" or "extra". */
  size: string;
  /** "2 more" or "30% less". */
  more: string;
  lowers: boolean;
  isPercent: boolean;
  /** It leaves nothing of the stat. */
  removes: boolean;
  /** The subject of "takes" or "has": empty where the sentence is about its owner already. */
  owner: string;
  /** It grows with something, which the words after the phrase name. */
  grows: boolean;
}

const STATS: Readonly<Record<Stat, (change: Change) => string>> = {
  attack: ({ more }) => `attacks do ${more} damage`,
  block: ({ more }) => `defending blocks ${more}`,
  'lowest-roll': ({ size, more, lowers, isPercent }) =>
    lowers || isPercent
      ? `the least that the hero's d20 counts as is ${more}`
      : `in an attack or a block, the hero's d20 never counts as less than ${size}`,
  'attack-cost': ({ more }) => `attacking costs ${more} stamina`,
  'defend-cost': ({ more }) => `defending costs ${more} stamina`,
  'technique-cost': ({ more }) => `techniques cost ${more} stamina`,
  'blood-cost': ({ more }) => `techniques take ${more} health`,
  pierce: ({ size, more, lowers, isPercent }) =>
    `attacks ignore ${lowers || isPercent ? more : size} armour`,
  armour: ({ more, removes, owner }) => `${owner}has ${removes ? 'no' : more} armour`,
  'attack-damage': ({ more }) => `attacks do ${more} damage`,
  'spell-damage': ({ more }) => `spells do ${more} damage`,
  'blow-damage': ({ more, owner }) => `${owner ? '' : 'its '}blows do ${more} damage`,
  damage: ({ more, owner }) =>
    `${owner ? 'attacks and spells do' : 'attacks, spells and blows do'} ${more} damage`,
  'attack-damage-taken': ({ more, owner }) =>
    `${owner}takes ${more} damage from the hero's attacks`,
  'spell-damage-taken': ({ more, owner }) => `${owner}takes ${more} damage from spells`,
  'blow-damage-taken': ({ more, owner }) => `${owner}takes ${more} damage from blows`,
  'damage-taken': ({ more, lowers, owner }) =>
    `${owner}takes ${more} damage from attacks, spells and blows${lowers ? ' (direct damage gets through)' : ''}`,
  'reaction-damage': ({ more }) => `reactions do ${more} damage`,
  'mark-damage': ({ size, more, lowers, isPercent, owner }) =>
    `${owner ? 'marked monsters take' : 'takes'} ${lowers || isPercent ? more : size} damage when a round ends`,
  'ground-bonus': ({ size, more, lowers, isPercent }) =>
    isPercent
      ? `favourable ground helps spells ${more}`
      : `favourable ground adds ${lowers ? `${size}% less` : `another ${size}%`} to spells`,
  marking: ({ lowers }) =>
    lowers ? 'spells leave no mark' : 'spells that set off no reaction leave a mark',
  slots: ({ size, lowers }) =>
    `wizards have ${size} ${lowers ? 'fewer' : 'more'} slot${size === '1' ? '' : 's'} of each level`,
  healing: ({ more, owner }) => (owner ? `all healing does ${more}` : `heals by ${more}`),
  dose: ({ more }) => `statuses that you give have ${more} points`,
  'draft-size': ({ size, lowers }) =>
    `drafts offer ${size} ${lowers ? 'fewer' : 'more'} choice${size === '1' ? '' : 's'}`,
  'wake-chance': ({ size, lowers, removes, isPercent }) =>
    removes
      ? 'sleeping packs never wake as you come near'
      : `sleeping packs are ${size}${isPercent ? '' : ' percentage points'} ${lowers ? 'less' : 'more'} likely to wake`,
  noise: ({ more }) => `a battle raises the alarm ${more}`,
  price: ({ more }) => `the merchant asks ${more}`,
};

/** An ability's own modifiers are about itself, and so need not name attacks or spells. */
function phraseFor({ stat, when }: Modifier, change: Change, wording: Wording): string {
  const { ruleset, move, spell } = wording;
  if (stat === 'dose' && when?.is === 'giving' && !when.not)
    return `whatever gives ${ruleset.status(when.status).name} gives ${change.more}`;
  const own = move ?? spell;
  if (own && ['attack', 'attack-damage', 'spell-damage', 'damage'].includes(stat))
    return change.removes ? 'misses' : `does ${change.more} damage`;
  if (own && stat === 'block') return `blocks ${change.more}${change.grows ? '' : ' than Defend'}`;
  return STATS[stat](change);
}

const GROWING = /^(?<effect>.+?) (?<per>per .+?) (?<bearer>on .+)$/;

/** Clauses that differ only in what they count are told as one: "per might and per ward on the hero". */
export function merged(clauses: readonly string[]): string[] {
  const parts = clauses.map((clause) => GROWING.exec(clause)?.groups);
  return clauses.flatMap((clause, index) => {
    const own = parts[index];
    if (!own) return clause;
    const alike = parts.filter((it) => it?.effect === own.effect && it?.bearer === own.bearer);
    const counted = listOf(alike.flatMap((it) => it?.per ?? []));
    return alike[0] === own ? `${own.effect} ${counted} ${own.bearer}` : [];
  });
}

/** A clause for each part of a modifier: "attacking costs 2 more stamina". */
export function modifierClauses(modifier: Modifier, wording: Wording): string[] {
  const { stat, add = 0, percent = 0, when } = modifier;
  const owner = isSubject(wording.voice) ? '' : 'the party ';
  const clause = (size: string, lowers: boolean, after = ''): string => {
    const more = size ? `${size} ${lowers ? 'less' : 'more'}` : lowers ? 'less' : 'extra';
    const isPercent = size.endsWith('%');
    const removes = isPercent && percent <= -100;
    const change = {
      size: size || more,
      more,
      lowers,
      isPercent,
      removes,
      owner,
      grows: after !== '',
    };
    const phrase = `${phraseFor(modifier, change, wording)}${after}`;
    return stat === 'dose' && phrase.startsWith('whatever')
      ? phrase
      : provided(phrase, when, wording);
  };
  const known = amountOf({ ...modifier, amount: add }, 0, wording.points);
  const lowers = isNegative(modifier, { ...wording, points: 1 });
  return [
    ...(known === 0 ? [] : [clause(`${Math.abs(known)}`, known < 0)]),
    ...growthsOf(modifier, wording).map((growth) =>
      'share' in growth
        ? clause('', lowers, ` equal to ${growth.share}`)
        : clause(`${growth.times}`, lowers, ` per ${growth.each}`),
    ),
    ...(percent === 0 ? [] : [clause(`${Math.abs(percent)}%`, percent < 0)]),
  ];
}
