import { plainText, type Text } from '../../widgets/text';
import { styledList } from '../phrases';

/* A round has many small events and a log has few rows, so neighbouring clauses share a sentence. */

interface Tally {
  size: number;
  words: (size: number) => Text;
}

/** One thing that somebody does, or that happens to them. */
export interface Clause {
  subject: Text;
  /** In the singular: "gains", "is". */
  verb: string;
  rest: Text;
  /** The rest for several subjects, where it differs: "their marks". */
  many?: Text;
  /** The monster that it is done to, which the next clause can call "it". */
  victim?: Text;
  /** Everyone that it happens to, once those of its neighbours have been gathered in. */
  subjects?: Text[];
  /** What brought it about, to go in front: "Leech Stone: ". It has a sentence to itself. */
  credit?: Text;
  /** Whether its subject is a monster. */
  hostile?: boolean;
  /** Where the rest is an amount of something, which more of the same can be added to. */
  tally?: Tally;
}

export interface Told {
  /** The index of the last event that it tells. */
  event: number;
  /** Only clauses of the same turn are chained. */
  turn: number;
  words: Text | Clause;
}

const MOST_CLAUSES = 4;

/** The parts of a clause that tell an amount. */
export const tallied = (size: number, words: Tally['words']): Pick<Clause, 'rest' | 'tally'> => ({
  rest: words(size),
  tally: { size, words },
});

const isClause = (words: Text | Clause): words is Clause =>
  typeof words === 'object' && 'verb' in words;

const same = (one: Text, other: Text): boolean => plainText(one) === plainText(other);

function shared(first: Clause, next: Clause): Clause | undefined {
  const { subjects: earlier = [first.subject] } = first;
  // Two hits of one size are not told as one, which would read as their total.
  const apart = next.credit ?? next.victim;
  if (first.credit && first.hostile !== next.hostile) return undefined;
  const alike = first.verb === next.verb && same(first.rest, next.rest) && !apart;
  if (!alike || earlier.some((subject) => same(subject, next.subject))) return undefined;
  const subjects = [...earlier, next.subject];
  return { ...first, subjects, subject: styledList(subjects) };
}

/** The same thing happening to several in a row becomes one clause. */
function gather(told: readonly Told[]): Told[] {
  const gathered: Told[] = [];
  for (const next of told) {
    const last = gathered.at(-1);
    const both =
      last && isClause(last.words) && isClause(next.words) && shared(last.words, next.words);
    if (both) Object.assign(last, { event: next.event, words: both });
    else gathered.push({ ...next });
  }
  return gathered;
}

/** "gains 6 ward and 2 might": a verb is not said twice running. */
function predicates(clauses: readonly Clause[]): Text {
  const parts: Text[][] = [];
  clauses.forEach(({ subjects, verb, rest, many = rest }, index) => {
    const plural = subjects !== undefined;
    const said = plural ? verb.replace(/^is\b/, 'are').replace(/s$/, '') : verb;
    const words = plural ? many : rest;
    if (clauses[index - 1]?.verb === verb && plainText(words)) parts.at(-1)?.push(words);
    else parts.push([[said, plainText(words) && ' ', words]]);
  });
  const lists = parts.map((part) => styledList(part));
  const tangled = parts.length > 1 && parts.some(({ length }) => length > 1);
  return tangled
    ? [lists.slice(0, -1).map((it) => [it, ', ']), 'and ', lists.slice(-1)]
    : styledList(lists);
}

/** The clauses of one subject, and then those of the monster that it has hit. */
interface Sentence {
  own: [Clause, ...Clause[]];
  its: Clause[];
}

/** A second amount of one kind is added to the first. */
function append(clauses: Clause[], next: Clause): void {
  const { tally: more } = next;
  const index = clauses.findIndex(
    ({ verb, tally }) => verb === next.verb && tally && more && same(tally.words(1), more.words(1)),
  );
  const first = clauses[index];
  if (first?.tally && more)
    clauses[index] = { ...first, ...tallied(first.tally.size + more.size, more.words) };
  else clauses.push(next);
}

/** Returns whether the sentence had a place for the clause. */
function extend({ own, its }: Sentence, clause: Clause): boolean {
  // Nothing says where a relic's work ends, so only its first deed is put down to it.
  if (clause.credit || own[0].credit || own.length + its.length >= MOST_CLAUSES) return false;
  const victims = new Set(own.flatMap(({ victim }) => (victim ? plainText(victim) : [])));
  if (its.length === 0 && same(own[0].subject, clause.subject)) append(own, clause);
  else if (victims.size === 1 && victims.has(plainText(clause.subject))) append(its, clause);
  else return false;
  return true;
}

function wordsOf({ own, its }: Sentence): Text {
  const [{ credit = '', subject }] = own;
  return [
    credit,
    subject,
    ' ',
    predicates(own),
    its.length > 0 ? [': it ', predicates(its)] : '',
    '.',
  ];
}

export function sentencesOf(told: readonly Told[]): { event: number; text: Text }[] {
  const lines: { event: number; text: Text }[] = [];
  let open: (Sentence & { turn: number }) | undefined;
  for (const { event, turn, words } of gather(told)) {
    if (!isClause(words)) {
      open = undefined;
      lines.push({ event, text: words });
      continue;
    }
    if (open?.turn === turn && extend(open, words)) lines.pop();
    else open = { own: [words], its: [], turn };
    lines.push({ event, text: wordsOf(open) });
  }
  return lines;
}
