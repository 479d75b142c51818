import { drawingOf, type Stroke } from './strokes';

/** Grouping pays for scattered changes. A whole new screen is shorter row by row. */
const LONGEST_GROUPED = 6000;
/** Emphasis, background and foreground, in the order in which blessed gives them. */
const PEN_PARTS = /^((?:[147];)*)(48;5;\d+;|4\d;|10\d;)?(.*)$/;

type Parts = Record<'emphasis' | 'background' | 'foreground', string>;

/** A `Map` would keep each pen as the slice that it is, and so the whole frame that it came from. */
const knownParts: Record<string, Parts> = {};

function split(pen: string): Parts {
  const [, emphasis = '', background = '', foreground = ''] =
    PEN_PARTS.exec(pen && `${pen};`) ?? [];
  return { emphasis, background, foreground };
}

function changePen(from: string, to: string): string {
  if (from === to) return '';
  const had = (knownParts[from] ??= split(from));
  const { emphasis, background, foreground } = (knownParts[to] ??= split(to));
  const takesAway = (had.background && !background) || (had.foreground && !foreground);
  if (takesAway || emphasis !== had.emphasis) return `\x1b[0${to && ';'}${to}m`;
  const changed =
    (background === had.background ? '' : background) +
    (foreground === had.foreground ? '' : foreground);
  return `\x1b[${changed.slice(0, -1)}m`;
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
