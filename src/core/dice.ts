import { at, sum } from './lists';

export interface Die {
  sides: number;
  value: number;
}

/** Whole numbers from `min` to `max`, all equally likely. */
export interface Range {
  min: number;
  max: number;
}

/** What the rules take from some faces. Rolls that read alike must lead to the same round. */
export type Reading = (faces: number[]) => string;

/** Where the rules get their chance from: a seeded stream in play, and every outcome in a preview. */
export abstract class Dice {
  /** A whole number from `min` to `max`, both included. */
  abstract between(min: number, max: number): number;

  /** One face for each range. With a `reading`, a preview tries only one of the rolls that read alike. */
  together(ranges: readonly Range[], reading?: Reading): number[];
  together(ranges: readonly Range[]): number[] {
    return ranges.map(({ min, max }) => this.between(min, max));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<T>(options: readonly T[]): T {
    return at(options, this.between(0, options.length - 1));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const deck = [...items];
    for (let last = deck.length - 1; last > 0; last--) {
      const chosen = this.between(0, last);
      [deck[last], deck[chosen]] = [at(deck, chosen), at(deck, last)];
    }
    return deck;
  }
}

export function rollDice(dice: Dice, sides: readonly number[], reading?: Reading): Die[] {
  const ranges = sides.map((max) => ({ min: 1, max }));
  return dice.together(ranges, reading).map((value, index) => ({ sides: at(sides, index), value }));
}

/** Making a hero and resting both set the highest die apart from the others. */
export function splitFaces(faces: readonly number[]): { highest: number; others: number } {
  const highest = Math.max(...faces);
  return { highest, others: sum(faces) - highest };
}

/** Every value of a range. */
export function outcomesOf({ min, max }: Range): number[] {
  const values: number[] = [];
  for (let value = min; value <= max; value++) values.push(value);
  return values;
}
