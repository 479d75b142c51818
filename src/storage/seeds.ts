import { normalizeSeed } from '../core/random';
import { printable } from './text';

const CONSONANTS = 'bdfghjklmnprstvz';
const VOWELS = 'aeiou';

export function randomLetters(...alphabets: string[]): string {
  return alphabets.map((letters) => letters[Math.floor(Math.random() * letters.length)]).join('');
}

/** A seed that can be said aloud, such as `bavo-kilu`: one of 41 million. */
export function makeSeed(): string {
  const word = (): string => randomLetters(CONSONANTS, VOWELS, CONSONANTS, VOWELS);
  return `${word()}-${word()}`;
}

/** The same for everyone on one UTC day. */
export function dailySeed(now = new Date()): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}

/** A seed is shown and stored, so it loses what a terminal would obey before any die is rolled. */
export function cleanSeed(text: string): string {
  return printable(normalizeSeed(text));
}
