import { drawingOf, type Stroke } from './strokes';

/** Grouping pays for scattered changes. A whole new screen is shorter row by row. */
const LONGEST_GROUPED = 6000;
/** Emphasis, background and foreground, in the order in which blessed gives them. */
const PEN_PARTS = /^((?:[147];)*)(48;5;\d+;|4\d;|10\d;)?(.*)$/;

const partsOf = (pen: string): string[] =>
  (PEN_PARTS.exec(pen && `${pen};`) ?? []).slice(1).map((part) => part ?? '');

function codeForChange(from: string, to: string): string {
  const [had, wanted] = [partsOf(from), partsOf(to)];
  const mustReset = wanted[0] !== had[0] || wanted.some((part, index) => !part && had[index]);
  const parts = mustReset ? ['0;', ...wanted] : wanted.filter((part, index) => part !== had[index]);
  return `\x1b[${parts.join('').slice(0, -1)}m`;
}

/** By the old pen and then the new. A theme has a few dozen. */
const changes = new Map<string, Map<string, string>>();

function changePen(from: string, to: string): string {
  if (from === to) return '';
  let known = changes.get(from);
  if (!known) changes.set(from, (known = new Map()));
  let code = known.get(to);
  if (!code) known.set(to, (code = codeForChange(from, to)));
  return code;
}

function move(from: Stroke | undefined, { row, column }: Stroke): string {
  const gap = from?.row === row ? column - from.end : -1;
  if (gap < 0) return `\x1b[${row};${column}H`;
  return gap === 0 ? '' : `\x1b[${gap}C`;
}

function groupedByPen(strokes: Stroke[]): Stroke[] {
  const groups = new Map<string, Stroke[]>();
  for (const stroke of strokes) {
    const group = groups.get(stroke.pen);
    if (group) group.push(stroke);
    else groups.set(stroke.pen, [stroke]);
  }
  // In this order, pens that share a background are neighbours, and need not restate it.
  const grouped: Stroke[] = [];
  for (const pen of [...groups.keys()].sort()) grouped.push(...(groups.get(pen) ?? []));
  return grouped;
}

/**
 * blessed resets and restates both colours at every change, and visits column 0 of each row first.
 * This sends only what differs. And since a step on the map changes a few cells on many rows, and a
 * colour costs more than a move, all that shares a pen goes together. Pinned text keeps its order,
 * because what follows it on its row must repair what it overran.
 */
export function shorten(output: string): string {
  const drawing = drawingOf(output);
  if (!drawing) return output;
  const { strokes, pinned } = drawing;
  let short = '';
  let last: Stroke | undefined;
  for (const stroke of pinned || output.length > LONGEST_GROUPED
    ? strokes
    : groupedByPen(strokes)) {
    short += move(last, stroke) + changePen(last?.pen ?? '', stroke.pen) + stroke.text;
    last = stroke;
  }
  return last?.pen ? `${short}\x1b[m` : short;
}
