import type { Range } from '../../core/dice';
import type { Direction } from '../../core/grid';
import { clamp } from '../../core/lists';
import { joined, plainText, spansOf, type Text } from '../widgets/text';

export const COMPASS: Readonly<Record<Direction, string>> = {
  n: 'north',
  ne: 'north-east',
  e: 'east',
  se: 'south-east',
  s: 'south',
  sw: 'south-west',
  w: 'west',
  nw: 'north-west',
};

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Sums of exact fractions can miss 0 and 1 by a rounding error. */
const HAIR = 1e-9;

/** A chance from 0 to 1. It reads 0% or 100% only when it is certain. */
export function percent(chance: number): string {
  if (chance < HAIR) return '0%';
  if (chance > 1 - HAIR) return '100%';
  return `${clamp(Math.round(chance * 100), 1, 99)}%`;
}

export const range = ({ min, max }: Range): string => (min === max ? `${min}` : `${min}-${max}`);

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

/** "1 roots" would read as a slip, so it is "1 point of roots". */
export const dose = (words: string): string => words.replace(/^1 (?=\w+s\b)/, '1 point of ');

export const numberWord = (amount: number): string => NUMBER_WORDS[amount] ?? `${amount}`;

export const indefinite = (noun: string): string =>
  `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const uncapital = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

export const sentence = (text: string): string => `${capital(text)}.`;

/** "a", "a and b", "a, b and c". */
export const styledList = (parts: readonly Text[], last = 'and'): Text =>
  joined([joined(parts.slice(0, -1), ', '), ...parts.slice(-1)], ` ${last} `);

export const listOf = (parts: readonly string[], last = 'and'): string =>
  plainText(styledList(parts, last));

/** "a d6, a d8 and a d10". */
export const diceList = (dice: readonly number[]): string =>
  listOf(dice.map((sides) => `a d${sides}`));

/** Opens a sentence that starts with "the". A player's name keeps its case, as a styled span. */
export function opening(text: Text): Text {
  const [first, ...rest] = spansOf(text).filter((part) => part.text !== '');
  return first && !first.style ? [capital(first.text), rest] : text;
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

export const ordinal = (place: number): string =>
  ORDINALS[place - 1] ??
  `${place}${(place % 100 > 20 && ['', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
