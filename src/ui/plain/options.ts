import type { Text } from '../widgets/text';

/** One numbered choice. With `choices` and no `value` it is a submenu. */
export interface Option<Value> {
  name: string;
  /** Other names, which have to be typed in full. */
  aliases?: readonly string[];
  /** Its line in the menu. The name, unless it is given. */
  label?: Text;
  about?: Text;
  disabled?: string;
  /** Said after the refusal, to someone who asks for it all the same. */
  advice?: string;
  value?: Value;
  /** What may follow its name in the same answer, as in "swap ice". */
  choices?: readonly Option<Value>[];
}

/** Letter case, spacing and punctuation make no difference to an answer. */
export function normalize(answer: string): string {
  return answer
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’"]/g, '')
    .replace(/(?<=\p{L})[-_,]+|(?<=\S)[.)]+$/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

const usable = <Value>(found: Option<Value>[]): Option<Value>[] => {
  const available = found.filter(({ disabled }) => !disabled);
  return available.length > 0 ? available : found;
};

/** By number, name or alias. Of several with one name, the first that is available. */
export function findExact<Value>(
  options: readonly Option<Value>[],
  answer: string,
): Option<Value> | undefined {
  if (/^\d+$/.test(answer)) return options[Number(answer) - 1];
  const named = options.filter(({ name }) => normalize(name) === answer);
  return (
    usable(named)[0] ??
    usable(
      options.filter(({ aliases }) => aliases?.some((alias) => normalize(alias) === answer)),
    )[0]
  );
}

/** The options with a word in their name that starts with the answer. */
function findPartial<Value>(options: readonly Option<Value>[], answer: string): Option<Value>[] {
  const starting = options.filter(({ name }) => normalize(name).startsWith(answer));
  if (starting.length > 0) return usable(starting);
  return answer.length < 3
    ? []
    : usable(options.filter(({ name }) => normalize(name).includes(` ${answer}`)));
}

function findWhole<Value>(options: readonly Option<Value>[], answer: string): Option<Value>[] {
  const exact = findExact(options, answer);
  if (exact) return [exact];
  return /^\d+$/.test(answer) ? [] : findPartial(options, answer);
}

/** What a normalized answer could mean: nothing, one option, or several if it is ambiguous. */
export function find<Value>(options: readonly Option<Value>[], answer: string): Option<Value>[] {
  const whole = findWhole(options, answer);
  if (whole.length > 0) return whole;
  const words = answer.split(' ');
  for (let split = Math.min(words.length - 1, 4); split > 0; split--) {
    const head = words.slice(0, split).join(' ');
    const rest = words
      .slice(split)
      .join(' ')
      .replace(/^(at|on|to) /, '');
    // "cast firebolt" and "deploy ice": the verb is an alias, and the rest says which.
    const namesakes = options.filter(({ aliases }) => aliases?.includes(head));
    const named = namesakes.length > 0 && !/^\d+$/.test(rest) ? find(namesakes, rest) : [];
    if (named.length > 0) return named;
    const [first, second] = findWhole(options, head);
    if (!first || second) continue;
    const chosen = first.choices ? find(first.choices, rest) : [];
    if (chosen.length > 0) return chosen;
    if (first.disabled) return [first];
  }
  return [];
}
