import { type Amount, amountOf } from '../../../content/vocabulary/effects';
import type { Fact, Measure } from '../../../content/vocabulary/measures';
import { listOf } from '../phrases';
import type { Wording } from './wording';

interface Measured {
  /** "the hero's missing health". */
  name: string;
  /** What one of it is called, if it is a thing to count: "marked monster". */
  each?: string;
}

function facts({ ruleset, voice, move, amount }: Wording): Record<Fact, Measured> {
  const sides = ruleset.heroes.moves.attack.roll.max;
  const its = voice.target.startsWith('one ') ? 'its' : `${voice.target}'s`;
  return {
    roll: { name: `the d${sides}` },
    shortfall: { name: `(${sides} minus the d${sides})` },
    result: { name: move?.plus ? `(${move.plus} + d${sides})` : "the hero's roll" },
    stamina: { name: 'the stamina that the hero had' },
    amount: { name: amount ?? 'its size' },
    dealt: { name: 'the damage dealt' },
    wounds: { name: "the hero's missing health" },
    strength: { name: "the hero's strength" },
    agility: { name: "the hero's agility" },
    block: { name: "the hero's block" },
    gold: { name: 'your gold' },
    round: { name: 'the round', each: 'round so far' },
    monsters: { name: 'the number of monsters', each: 'monster' },
    marks: { name: 'the number of marked monsters', each: 'marked monster' },
    blow: { name: `${its} base blow` },
    armour: { name: `${its} armour` },
    ailments: {
      name: `the number of ${its} harmful statuses`,
      each: `harmful status on ${voice.target} other than its mark`,
    },
    harm: { name: `${its} lost HP` },
  };
}

export function measureWords(measure: Measure, wording: Wording): Measured {
  if (typeof measure === 'string') return facts(wording)[measure];
  const { name } = wording.ruleset.status(measure.status);
  const { voice, move, spell } = wording;
  const bearers = { hero: 'the hero', target: voice.target, self: spell ? voice.self : 'it' };
  const bearer = bearers[measure.on];
  // In a hero's move, the hero's own points go without saying.
  const own = move && measure.on !== 'target';
  return {
    name: `${bearer === 'it' ? 'its' : `${bearer}'s`} ${name}`,
    each: own ? name : `${name} on ${bearer}`,
  };
}

/** The part of an amount that is not a number yet: so many for `each` of something, or a `share`. */
export type Growth = { times: number; each: string } | { share: string };

export function growthsOf({ perPoint, per, times = 1 }: Amount, wording: Wording): Growth[] {
  const unknown = perPoint && wording.points === undefined;
  const growths: Growth[] = unknown ? [{ times: Math.abs(perPoint), each: 'point' }] : [];
  if (!per) return growths;
  const { name, each } = measureWords(per, wording);
  const size = Math.abs(times);
  if (each) return [...growths, { times: size, each }];
  return [...growths, { share: size === 1 ? name : `${Math.round(size * 100)}% of ${name}` }];
}

/** Whether an amount takes away. */
export function isNegative(amount: Amount, { depth, points = 1 }: Wording): boolean {
  return (amountOf(amount, depth, points) || (amount.per ? (amount.times ?? 1) : 0)) < 0;
}

/** An amount without its sign: "4 ward", "5 damage per luck", "ward equal to the d20". */
export function quantity(amount: Amount, unit: string, wording: Wording): string {
  const known = Math.abs(amountOf(amount, wording.depth, wording.points));
  const growths = growthsOf(amount, wording);
  const of = (size: number): string => `${size} ${unit}`.trim();
  const parts = growths.map((growth, index) => {
    const leads = known === 0 && index === 0;
    if ('share' in growth) return leads && unit ? `${unit} equal to ${growth.share}` : growth.share;
    return `${leads ? of(growth.times) : growth.times} per ${growth.each}`;
  });
  return listOf(known > 0 || parts.length === 0 ? [of(known), ...parts] : parts, 'plus');
}
