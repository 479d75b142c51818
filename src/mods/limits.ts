import { partsIn, type Part } from '../content/parts';
import type { Flaw } from './mistakes';

/* Each limit is far above what the game's own content needs. docs/mods.md states them all. */

export const LIMITS = {
  /** Of one file, and of all the mods of a run together. */
  kib: 512,
  mods: 20,
  depth: 16,
  /** Of one kind, with the game's own. */
  entries: 900,
  classes: 30,
  rungs: 40,
  /** Techniques of no class. Every hero has them all, and each needs its odds on every turn. */
  commonMoves: 12,
  list: 50,
  /** Effects, modifiers and triggers, in one entry. */
  rules: 60,
  number: 1000,
  text: 500,
  /** Monsters that each summon the next as they arrive. */
  chain: 8,
};

const NUMBERS: Readonly<Record<string, readonly [least: number, most: number]>> = {
  hpPercent: [10, 5000],
  percent: [-100, LIMITS.number],
  belowPercent: [1, 100],
  staggerPercent: [1, 100],
  weight: [0, 100],
  every: [1, 100],
  needsLevel: [1, 5],
  difficulty: [1, LIMITS.rungs],
};

/** These must fit on a card, at 80 columns. */
const LENGTHS: Readonly<Record<string, number>> = {
  name: 32,
  plural: 32,
  family: 20,
  label: 50,
  cry: 60,
  flavour: 120,
  about: 200,
};

/** What a terminal obeys instead of showing. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

function numberProblem(value: number, { field, owner }: Part): string | undefined {
  const isShare = field === 'percent' && 'do' in owner;
  const [least, most] = isShare ? [1, 100] : (NUMBERS[field] ?? [-LIMITS.number, LIMITS.number]);
  if (value < least || value > most) return `Give a number from ${least} to ${most}.`;
  // An effect's amount is rounded after these have been counted in.
  const isRate = ['perFloor', 'times'].includes(field) || (field === 'perPoint' && 'do' in owner);
  return isRate || Number.isInteger(value) ? undefined : 'Give a whole number.';
}

function textProblem(value: string, field: string): string | undefined {
  const most = LENGTHS[field] ?? LIMITS.text;
  if (CONTROLS.test(value)) return 'Text cannot hold a line break or a control character.';
  if (value.includes('\ufffd')) return 'A letter here could not be read. Save the file as UTF-8.';
  if (value.length > most) return `It has ${value.length} characters, and the most is ${most}.`;
  if (field === 'glyph' && !/^[!-~]$/.test(value)) return 'Give one ASCII letter, digit or sign.';
  if (field === 'family' && value in Object.prototype) return 'That word is taken. Use another.';
  return field !== 'flavour' && field !== 'about' && !value.trim() ? 'It is empty.' : undefined;
}

function problemOf(part: Part): string | undefined {
  const { value, field } = part;
  // zod passes over `__proto__`, and no run file may hold it.
  if (field in Object.prototype) return 'There is no such field.';
  if (typeof value === 'number') return numberProblem(value, part);
  if (typeof value === 'string') return textProblem(value, field);
  const isLong = Array.isArray(value) && value.length > LIMITS.list;
  return isLong ? `It lists ${value.length}, and the most is ${LIMITS.list}.` : undefined;
}

/** Where the numbers, texts and lists of an entry pass the limits. */
export function excessesIn(entry: object): Flaw[] {
  const parts = partsIn(entry);
  const flaws = parts.flatMap((part) => {
    const message = problemOf(part);
    return message ? { path: part.path, message } : [];
  });
  const rules = parts.filter(({ field }) => ['do', 'stat', 'on'].includes(field)).length;
  if (rules <= LIMITS.rules) return flaws;
  const message = `It has ${rules} effects, modifiers and triggers, and the most is ${LIMITS.rules}.`;
  return [...flaws, { path: [], message }];
}
