import { plainText, type Text } from '../../widgets/text';
import { styledList } from '../phrases';

/* A round has many small events and a log has few rows, so neighbouring clauses share a sentence. */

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
  /** What brought it about, to go in front: "Leech Stone: ". It begins a sentence. */
  credit?: Text;
}

export interface Told {
  /** The index of the last event that it tells. */
  event: number;
  /** Only clauses of the same turn are chained. */
  turn: number;
  words: Text | Clause;
}

const MOST_CLAUSES = 4;

const isClause = (words: Text | Clause): words is Clause =>
  typeof words === 'object' && 'verb' in words;

const same = (one: Text, other: Text): boolean => plainText(one) === plainText(other);

function shared(first: Clause, next: Clause): Clause | undefined {
  const { subjects: earlier = [first.subject] } = first;
  // Two hits of one size are not told as one, which would read as their total.
  const apart = next.credit ?? next.victim;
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
    const said = plural ? (verb === 'is' ? 'are' : verb.replace(/s$/, '')) : verb;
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

/** Returns whether the sentence had a place for the clause. */
function extend({ own, its }: Sentence, clause: Clause): boolean {
  if (clause.credit || own.length + its.length >= MOST_CLAUSES) return false;
  // Nothing says where a relic's work ends, so only more of the same is put down to it.
  if (own[0].credit && own[0].verb !== clause.verb) return false;
  const victims = new Set(own.flatMap(({ victim }) => (victim ? plainText(victim) : [])));
  if (its.length === 0 && same(own[0].subject, clause.subject)) own.push(clause);
  else if (victims.size === 1 && victims.has(plainText(clause.subject))) its.push(clause);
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
