import { clamp } from './lists';

/** One change to a number, and the name of what made it. */
export interface Term {
  source: string;
  add?: number;
  percent?: number;
  /** How long it will last, if it comes from a status that fades. */
  rounds?: number;
}

/** A number with its reasons: a base, and each change to it. */
export interface Figure {
  base: number;
  terms: Term[];
  /** It never comes to less. The default is 0. */
  least?: number;
}

/** A figure as it is told: what it is, what its base is called, and whose it is. */
export interface Sum {
  what: string;
  from: string;
  unit: string;
  figure: Figure;
}

/** The game's own numbers stay far below this. A mod's can double for ever, and must still be stored. */
export const LARGEST = 9999;

export const capped = (value: number): number => clamp(value, -LARGEST, LARGEST);

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}

/** All that is added comes first. Then each percent is applied in turn, and rounded down. */
export function total({ base, terms, least = 0 }: Figure): number {
  let value = base;
  for (const { add = 0 } of terms) value += add;
  for (const { percent } of terms) if (percent) value = capped(percentOf(value, 100 + percent));
  return Math.max(least, capped(value));
}
