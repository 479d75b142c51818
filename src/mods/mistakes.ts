import { closest, distance } from 'fastest-levenshtein';
import * as z from 'zod/mini';
import type { Path } from '../content/parts';

export interface Flaw {
  path: Path;
  message: string;
}

/** A flaw in the mod of this name. Its path starts at the top of that mod. */
export interface Mistake extends Flaw {
  mod: string;
  /** The place in another mod that it clashes with. */
  against?: { mod: string; path: Path };
}

export class BadMods extends Error {
  constructor(readonly mistakes: readonly Mistake[]) {
    super(mistakes.map(({ mod, path, message }) => `${shown(mod)}, ${field(path)}: ${message}`)[0]);
  }
}

const MOST_LISTED = 45;

const brief = (text: string): string => (text.length > 60 ? `${text.slice(0, 59)}…` : text);

export const shown = (value: unknown): string => brief(JSON.stringify(value));

/** As in `monsters.newt.moves[0].name`. */
export const field = (path: Path): string =>
  path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${brief(step)}`))
    .join('')
    .slice(1);

export const within = (path: Path, flaws: readonly Flaw[]): Flaw[] =>
  flaws.map((flaw) => ({ ...flaw, path: [...path, ...flaw.path] }));

/** The word that is nearest to what was typed, unless even that one is far off. */
export function nearest(typed: string, words: readonly string[]): string | undefined {
  const fold = (word: string): string =>
    brief(word)
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  const [wanted, folded] = [fold(typed), words.map(fold)];
  if (words.length === 0 || wanted === '') return undefined;
  const best = closest(wanted, folded);
  const slips = distance(wanted, best);
  const guesses = [
    slips <= Math.max(1, wanted.length / 3) && best,
    folded.find((it) => it.startsWith(wanted)),
    wanted.length > 2 && folded.find((it) => it.includes(wanted)),
    // Two letters that have changed places are two slips.
    wanted.length > 3 && slips <= 2 && best,
  ];
  return words[folded.indexOf(guesses.find(Boolean) || '')];
}

export function advice(typed: unknown, words: readonly string[], otherwise = ''): string {
  const word = nearest(typeof typed === 'string' ? typed : shown(typed), words);
  if (word) return `Did you mean "${word}"?`;
  return otherwise && words.length > MOST_LISTED ? otherwise : `Choose from ${words.join(', ')}.`;
}

const TYPES: Readonly<Record<string, string>> = {
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'fields in { }',
  record: 'entries in { }, each under its id',
};

type Issue = z.core.$ZodIssue;

/** The words that an issue would have accepted. */
function wordsOf(issue: Issue): string[] {
  if (issue.code === 'invalid_value') return issue.values.map(String);
  if (issue.code !== 'invalid_union') return [];
  const options = 'options' in issue ? (issue.options ?? []) : [];
  return [...options.map(String), ...issue.errors.flat().flatMap(wordsOf)];
}

function messageOf(issue: Issue, value: unknown): string {
  const words = wordsOf(issue);
  const wanted = issue.code === 'invalid_type' ? TYPES[issue.expected] : words.join(', ');
  if (value === undefined)
    return `It is missing. Give ${words.length > 1 ? 'one of ' : ''}${wanted}.`;
  if (words.length > 0) return `${shown(value)} will not do here. ${advice(value, words)}`;
  if (issue.code === 'invalid_type') return `Give ${wanted}, not ${shown(value)}.`;
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return `${issue.message}.`;
  const bound = issue.code === 'too_small' ? `least ${issue.minimum}` : `most ${issue.maximum}`;
  return issue.origin === 'array' ? `List at ${bound}.` : `Give at ${bound}.`;
}

const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], root);

/** An issue's message is zod's only way to hand on the fields that the object could have had. */
const listFields: z.core.$ZodErrorMap = ({ code, inst }) =>
  code === 'unrecognized_keys' && inst instanceof z.ZodMiniObject
    ? Object.keys(inst.shape).join()
    : undefined;

function flawsOf(issues: readonly Issue[], root: unknown): Flaw[] {
  const misspelt = new Set<string>();
  const flaws = issues.flatMap((issue): Flaw[] => {
    const path = issue.path as Path;
    const value = valueAt(root, path);
    if (issue.code === 'unrecognized_keys') {
      const known = issue.message.split(',');
      return issue.keys.map((key) => {
        misspelt.add(field([...path, nearest(key, known) ?? key]));
        return { path: [...path, key], message: `There is no such field. ${advice(key, known)}` };
      });
    }
    // Where a word or an object will do, an object is held to the form that takes one.
    const form = issue.code === 'invalid_union' && issue.errors.at(-1);
    if (form && typeof value === 'object' && form[0]?.code !== 'invalid_value')
      return within(path, flawsOf(form, value));
    return [{ path, message: messageOf(issue, value) }];
  });
  // A field that was misspelt is not also missing.
  return flaws.filter(
    ({ path }) => valueAt(root, path) !== undefined || !misspelt.has(field(path)),
  );
}

/** What a schema makes of a value, or else what is wrong with it, in words for a mod's author. */
export function parse<Data>(
  schema: z.ZodMiniType<Data>,
  value: unknown,
): { data?: Data; flaws: Flaw[] } {
  const { data, error } = schema.safeParse(value, { error: listFields });
  return { data, flaws: error ? flawsOf(error.issues, value) : [] };
}
