import type { Range } from '../core/dice';

/** Exact odds come from listing every equally likely outcome and counting. */
export interface Spread {
  damage: Range;
  mean: number;
}

export function summarize(outcomes: readonly number[]): Spread {
  const damage = { min: Infinity, max: -Infinity };
  let total = 0;
  for (const outcome of outcomes) {
    damage.min = Math.min(damage.min, outcome);
    damage.max = Math.max(damage.max, outcome);
    total += outcome;
  }
  return { damage, mean: total / outcomes.length };
}

export function shareOf(outcomes: readonly number[], test: (outcome: number) => boolean): number {
  let count = 0;
  for (const outcome of outcomes) if (test(outcome)) count += 1;
  return count / outcomes.length;
}
