import type { Range } from '../../core/dice';
import { sum } from '../../core/lists';

/** One of the things that may happen, and how likely it is. */
export interface Chance<Value> {
  chance: number;
  value: Value;
}

export interface Spread {
  damage: Range;
  mean: number;
}

/** Chances are added up as fractions, which must not turn a certainty into 99.999…%. */
const DIGITS = 1e12;

export function expected<Value>(
  chances: readonly Chance<Value>[],
  measure: (value: Value) => number | boolean,
): number {
  const mean = sum(chances.map(({ chance, value }) => chance * Number(measure(value))));
  return Math.round(mean * DIGITS) / DIGITS;
}

export function spreadOf<Value>(
  chances: readonly Chance<Value>[],
  measure: (value: Value) => number,
): Spread {
  const values = chances.map(({ value }) => measure(value));
  return {
    damage: { min: Math.min(...values), max: Math.max(...values) },
    mean: expected(chances, measure),
  };
}
