import { amountOf } from '../../../content/vocabulary/effects';
import type { Modifier, Stat } from '../../../content/vocabulary/passives';
import { provided } from './conditions';
import { type Wording, isSubject, sizeOf } from './effects';

/** One change to a stat, in the forms that its phrase may want. */
interface Change {
  /** "2", "30%" or "that much". */
  size: string;
  /** "2 more" or "30% less". */
  more: string;
  lowers: boolean;
  isPercent: boolean;
  /** It leaves nothing of the stat. */
  removes: boolean;
  /** The subject of "takes" or "has": empty where the sentence is about its owner already. */
  owner: string;
}

const STATS: Readonly<Record<Stat, (change: Change) => string>> = {
  attack: ({ more }) => `attacks do ${more} damage`,
  block: ({ more }) => `defending blocks ${more}`,
  'lowest-roll': ({ size, more, lowers, isPercent }) =>
    lowers || isPercent
      ? `the least that the hero's d20 counts as is ${more}`
      : `the hero's d20 never counts as less than ${size}`,
  'attack-cost': ({ more }) => `attacking costs ${more} stamina`,
  'defend-cost': ({ more }) => `defending costs ${more} stamina`,
  pierce: ({ size, more, lowers, isPercent }) =>
    `attacks ignore ${lowers || isPercent ? more : size} armour`,
  armour: ({ more, removes, owner }) => `${owner}has ${removes ? 'no' : more} armour`,
  'attack-damage': ({ more }) => `attacks do ${more} damage`,
  'spell-damage': ({ more }) => `spells do ${more} damage`,
  'blow-damage': ({ more, owner }) => `${owner ? '' : 'its '}blows do ${more}`,
  damage: ({ more }) => `attacks, spells and blows do ${more}`,
  'attack-damage-taken': ({ more, owner }) => `${owner}takes ${more} from the hero's attacks`,
  'spell-damage-taken': ({ more, owner }) => `${owner}takes ${more} from spells`,
  'blow-damage-taken': ({ more, owner }) => `${owner}takes ${more} from blows`,
  'damage-taken': ({ more, owner }) => `${owner}takes ${more} from attacks, spells and blows`,
  'reaction-damage': ({ more }) => `reactions do ${more} damage`,
  'mark-damage': ({ size, more, lowers, isPercent, owner }) =>
    `${owner ? 'marked monsters take' : 'takes'} ${lowers || isPercent ? more : size} damage when a round ends`,
  'ground-bonus': ({ size, more, lowers, isPercent }) =>
    isPercent
      ? `favourable ground helps spells ${more}`
      : `favourable ground adds ${lowers ? `${size}% less` : `another ${size}%`} to spells`,
  marking: ({ lowers }) => (lowers ? 'spells leave no mark' : 'spells leave a mark too'),
  slots: ({ size, lowers }) =>
    `wizards have ${size} ${lowers ? 'fewer' : 'more'} slot${size === '1' ? '' : 's'} of each level`,
  'wake-chance': ({ size, lowers, removes, isPercent }) =>
    removes
      ? 'sleeping packs never wake as you come near'
      : `sleeping packs are ${size}${isPercent ? '' : ' percentage points'} ${lowers ? 'less' : 'more'} likely to wake`,
  price: ({ more }) => `the merchant asks ${more}`,
};

/** A clause for what a modifier adds, and one for its percent: "attacking costs 2 more stamina". */
export function modifierClauses(modifier: Modifier, wording: Wording): string[] {
  const { stat, add = 0, perPoint = 0, percent = 0, when } = modifier;
  const clause = (value: number, size: string, isPercent: boolean): string[] => {
    if (value === 0) return [];
    const lowers = value < 0;
    const more = `${size} ${lowers ? 'less' : 'more'}`;
    const owner = isSubject(wording.voice) ? '' : 'the party ';
    const removes = isPercent && value <= -100;
    return [
      provided(STATS[stat]({ size, more, lowers, isPercent, removes, owner }), when, wording),
    ];
  };
  const added = { amount: add, perPoint };
  return [
    ...clause(amountOf(added, 0, wording.points ?? 1) || perPoint, sizeOf(added, wording), false),
    ...clause(percent, `${Math.abs(percent)}%`, true),
  ];
}
