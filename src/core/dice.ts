import { sum } from './lists';
import type { Random } from './random';

export interface Die {
  sides: number;
  value: number;
}

/** Whole numbers from `min` to `max`, all equally likely. */
export interface Range {
  min: number;
  max: number;
}

export function rollDice(random: Random, sides: readonly number[]): Die[] {
  return sides.map((count) => ({ sides: count, value: random.between(1, count) }));
}

/** Making a hero and resting both set the highest die apart from the others. */
export function splitDice(dice: readonly Die[]): { highest: number; others: number } {
  const values = dice.map((die) => die.value);
  const highest = Math.max(...values);
  return { highest, others: sum(values) - highest };
}

/** Every value of a range, for working out exact odds. */
export function outcomesOf({ min, max }: Range): number[] {
  const values: number[] = [];
  for (let value = min; value <= max; value++) values.push(value);
  return values;
}
