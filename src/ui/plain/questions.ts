import { quote } from '../../storage/text';
import type { Text } from '../widgets/text';
import { capital, listOf } from '../text/phrases';
import { compendiumLines } from './compendium';
import { type Dialogue, Goodbye } from './dialogue';
import { sayHelp } from './help';
import { type Option, find, findExact, normalize } from './options';

/**
 * A word that can be typed at a question without being numbered. Returning a value answers it.
 * `rest` is normalized, and `typed` is the whole answer with its case and punctuation.
 */
export type Commands<Value> = Readonly<
  Record<string, (rest: string, typed: string) => Promise<Value | undefined> | Value | undefined>
>;

export interface Question<Value> {
  title: Text;
  options: readonly Option<Value>[];
  commands?: Commands<Value>;
  /** What an empty line chooses. Otherwise it repeats the choices. */
  fallback?: Value;
  /** Gives each option's `about` in the menu, where the name alone is not enough. */
  explained?: boolean;
  /** The answer is neither echoed nor repeated. */
  secret?: boolean;
  /** Picks the lines worth saying when the question is first put. A repeat says them all. */
  filter?: (available: Text[], unavailable: Text[]) => Text[];
}

/** A command that only tells something, after which the question stands. */
export const telling =
  (tell: (rest: string) => unknown) =>
  async (rest: string): Promise<undefined> => {
    await tell(rest);
    return undefined;
  };

export function quit(): never {
  throw new Goodbye();
}

function menuLines<Value>({ options, explained }: Question<Value>): [Text[], Text[]] {
  const available = options.flatMap(({ name, label, about, disabled }, index): Text[] =>
    disabled
      ? []
      : [[`  ${index + 1}. `, label ?? capital(name), explained && about ? ['. ', about] : '']],
  );
  const reasons = new Set(options.flatMap(({ disabled }) => disabled ?? []));
  const refused = [...reasons].map((reason) => {
    const names = options.filter(({ disabled }) => disabled === reason).map(({ name }) => name);
    return `${listOf(names)} (${reason})`;
  });
  return [available, refused.length > 0 ? [`  Not now: ${refused.join('; ')}.`] : []];
}

function standardCommands<Value>(io: Dialogue, question: Question<Value>): Commands<Value> {
  const help = telling(async (query) => sayHelp(io, await io.ruleset(), query));
  return {
    help,
    search: help,
    compendium: telling(async (query) => io.say(...compendiumLines(await io.ruleset(), query))),
    quit,
    choices: telling(() => io.say(question.title, ...menuLines(question).flat())),
    about: telling((rest) => {
      const options = rest ? find(question.options, rest) : question.options;
      const lines = options.flatMap(({ name, about }): Text[] =>
        about ? [[`${capital(name)}: `, about]] : [],
      );
      if (lines.length > 0) io.say(...lines);
      else io.say('There is no more to say about that. Try help and a word.');
    }),
  };
}

const SHORT_FORMS = new Map(
  Object.entries({ '': 'choices', '?': 'help', q: 'quit', exit: 'quit' }),
);

/** The command that an answer starts with, and the rest of it. An available option comes first. */
function commandIn<Value>(
  commands: Commands<Value>,
  options: readonly Option<Value>[],
  answer: string,
): [string | null, string] {
  const [first = '', ...rest] = answer.split(' ');
  const option = findExact(options, answer) ?? findExact(options, first);
  if (option && !option.disabled) return [null, ''];
  if (Object.hasOwn(commands, answer)) return [answer, ''];
  const word = SHORT_FORMS.get(first) ?? first;
  return [Object.hasOwn(commands, word) ? word : null, rest.join(' ')];
}

function complaint<Value>(
  question: Question<Value>,
  typed: string,
  found: Option<Value>[],
): string {
  const [first, second] = found;
  if (question.secret) return 'That is not a choice. Type a number or a name.';
  const names = found.map(({ name }) => name);
  if (second) return `Which one: ${listOf(names, 'or')}?`;
  if (first)
    return `${capital(first.name)} is not available: ${first.disabled}. ${first.advice ?? ''}`;
  return `${quote(typed)} is not a choice. Type a number or a name, Enter to hear the choices, or help.`;
}

async function chooseWithin<Value>(
  io: Dialogue,
  { name, choices = [] }: Option<Value>,
): Promise<Value | undefined> {
  const wrap = (option: Option<Value>): Option<{ value?: Value }> => ({
    ...option,
    value: option.value === undefined ? undefined : { value: option.value },
    choices: option.choices?.map(wrap),
  });
  const options = [...choices.map(wrap), { name: 'back', aliases: ['cancel'], value: {} }];
  return (await choose(io, { title: `${capital(name)}:`, options, explained: true })).value;
}

/** Asks until it has an answer. */
export async function choose<Value>(io: Dialogue, question: Question<Value>): Promise<Value> {
  const { title, options, filter, fallback, secret } = question;
  const commands = { ...standardCommands(io, question), ...question.commands };
  const [available, unavailable] = menuLines(question);
  io.say(title, ...(filter ? filter(available, unavailable) : [...available, ...unavailable]));
  for (;;) {
    const typed = await io.listen(secret);
    const answer = normalize(typed);
    if (answer === '' && fallback !== undefined) return fallback;
    const [word, rest] = commandIn(commands, options, answer);
    const command = word ? commands[word] : undefined;
    const found = command ? [] : find(options, answer);
    const [option] = found;
    let value: Value | undefined;
    if (command) value = await command(rest, typed);
    else if (!option || option.disabled || found.length > 1)
      io.say(complaint(question, typed, found));
    else value = option.value ?? (await chooseWithin(io, option));
    if (value !== undefined) return value;
    if (word !== 'choices') io.say(title);
  }
}

/** For a question whose answer is just the name of an option. */
export function chooseName<Name extends string>(
  io: Dialogue,
  title: string,
  named: readonly (Option<never> & { name: Name })[],
  fallback?: Name,
): Promise<Name> {
  const options = named.map((option) => ({ ...option, value: option.name }));
  return choose<Name>(io, { title, options, fallback });
}

export async function confirm(io: Dialogue, title: string): Promise<boolean> {
  const no = { name: 'no', aliases: ['back', 'cancel'] };
  return (await chooseName(io, title, [{ name: 'yes' }, no])) === 'yes';
}

/** Free text. `problem` gives the reason that an answer will not do, or `null`. */
export async function askText(
  io: Dialogue,
  title: string,
  problem: (answer: string) => string | null,
  fallback = '',
): Promise<string> {
  for (;;) {
    io.say(fallback ? `${title} (Enter for ${fallback})` : title);
    const answer = (await io.listen()) || fallback;
    const refusal = problem(answer);
    if (refusal === null) return answer;
    io.say(refusal);
  }
}
