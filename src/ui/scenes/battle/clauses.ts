import { joined, span, spansOf, widthOf, wrap, type Span, type Text } from '../../widgets';

/* A narrow place gives up whole clauses, and never part of a word or of a figure. */

const COMMA = span(', ', 'dim');
/** The second is for a row that is one column short of the first. */
const DIVIDERS = [span(' · ', 'dim'), span('; ', 'dim')];
export const MORE = span('▼', 'dim');

/** The parts of a text that `joined` has put commas between. */
export function clausesOf(text: Text): Text[] {
  const clauses: Span[][] = [[]];
  for (const part of spansOf(text)) {
    if (part.text === ', ') clauses.push([]);
    else clauses.at(-1)?.push(part);
  }
  return clauses.filter((clause) => widthOf(clause) > 0);
}

/** Which kind of thing a clause tells of. A dot parts two kinds, where a comma would run them together. */
export type KindOf = (clause: Text) => unknown;

/** As few rows as hold the clauses. Only one that is longer than a row is broken. */
export function packed(clauses: readonly Text[], width: number, kindOf?: KindOf): Text[] {
  const rows: Text[] = [];
  let previous: Text = '';
  for (const clause of clauses.filter((it) => widthOf(it) > 0)) {
    const longer = (kindOf?.(previous) === kindOf?.(clause) ? [COMMA] : DIVIDERS)
      .map((between) => joined([rows.at(-1) ?? '', clause], between))
      .find((it) => widthOf(it) <= width);
    if (longer) rows.splice(-1, 1, longer);
    else rows.push(...wrap(clause, width));
    previous = clause;
  }
  return rows;
}

/** How many of the first clauses fit in one row. */
export function countThatFit(clauses: readonly Text[], width: number): number {
  const over = clauses.findIndex(
    (_, last) => widthOf(joined(clauses.slice(0, last + 1), COMMA)) > width,
  );
  return over < 0 ? clauses.length : over;
}

/** As many of the clauses as so many rows hold, each of them whole, and last a sign if there are more. */
export function packedInto(
  clauses: readonly Text[],
  width: number,
  height: number,
  kindOf?: KindOf,
): Text[] {
  const all = packed(clauses, width, kindOf);
  if (all.length <= height) return all;
  const withMore = (some: readonly Text[]): Text[] => {
    const rows = packed(some, width, kindOf);
    const last = rows.at(-1);
    if (last === undefined) return [];
    // The sign does without its space sooner than cost a clause its place.
    const signed = [
      [last, ' ', MORE],
      [last, MORE],
    ].find((it) => widthOf(it) <= width);
    return signed ? rows.with(-1, signed) : [...rows, MORE];
  };
  const kept: Text[] = [];
  for (const clause of clauses) if (withMore([...kept, clause]).length <= height) kept.push(clause);
  return withMore(kept);
}
