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

/** The first of the rows, with a sign on the last of them if some are left out. */
export function atMost(rows: readonly Text[], most: number, width: number): Text[] {
  if (rows.length <= most) return [...rows];
  const kept = rows.slice(0, Math.max(0, most));
  const roomy = kept.findLastIndex((row) => widthOf(row) + 2 <= width);
  return kept.map((row, index) => (index === roomy ? [row, span(' ▼', 'dim')] : row));
}
