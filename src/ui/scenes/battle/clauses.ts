import { joined, span, spansOf, widthOf, wrap, type Span, type Text } from '../../widgets';

/* A narrow place gives up whole clauses, and never part of a word or of a figure. */

const COMMA = span(', ', 'dim');

/** The parts of a text that `joined` has put commas between. */
export function clausesOf(text: Text): Text[] {
  const clauses: Span[][] = [[]];
  for (const part of spansOf(text)) {
    if (part.text === ', ') clauses.push([]);
    else clauses.at(-1)?.push(part);
  }
  return clauses.filter((clause) => widthOf(clause) > 0);
}

/** As few rows as hold the clauses. Only one that is longer than a row is broken. */
export function packed(clauses: readonly Text[], width: number): Text[] {
  const rows: Text[] = [];
  for (const clause of clauses.filter((it) => widthOf(it) > 0)) {
    const longer = joined([rows.at(-1) ?? '', clause], COMMA);
    if (widthOf(longer) <= width) rows.splice(-1, 1, longer);
    else rows.push(...wrap(clause, width));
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

/** Puts a sign on the last row that has room for it, to say that there is more. */
function withMore(rows: readonly Text[], width: number): Text[] {
  const roomy = rows.findLastIndex((row) => widthOf(row) + 2 <= width);
  return rows.map((row, index) => (index === roomy ? [row, span(' ▼', 'dim')] : row));
}

/** As many of the clauses as so many rows hold, each of them whole. */
export function packedInto(clauses: readonly Text[], width: number, height: number): Text[] {
  const all = packed(clauses, width);
  if (all.length <= height) return all;
  const fits = (some: Text[]): boolean => {
    const rows = packed(some, width);
    return (
      rows.length < height ||
      (rows.length === height && rows.some((row) => widthOf(row) + 2 <= width))
    );
  };
  const kept: Text[] = [];
  for (const clause of clauses) if (fits([...kept, clause])) kept.push(clause);
  return withMore(packed(kept, width), width);
}
