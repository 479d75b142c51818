// eslint-disable-next-line no-control-regex
const ONLY_KNOWN_CODES = /^(?:\x1b\[[\d;]*[mHC][^\x1b]*)*$/;
const CODE = /[mHC]/;
/** Grouping pays for scattered changes. A whole new screen is shorter row by row. */
const LONGEST = 6000;

interface Stroke {
  row: number;
  column: number;
  text: string;
}

/** The runs of text in blessed's output, by their colours. Null if it holds anything else. */
function strokesOf(output: string): Map<string, Stroke[]> | null {
  const strokes = new Map<string, Stroke[]>();
  let [pen, row, column] = ['', 0, 0];
  if (!ONLY_KNOWN_CODES.test(output)) return null;
  for (const piece of output.split('\x1b[').slice(1)) {
    const end = piece.search(CODE);
    const values = piece.slice(0, end);
    const text = piece.slice(end + 1);
    if (piece[end] === 'm') pen = values;
    else if (piece[end] === 'C') column += Number(values);
    else {
      row = parseInt(values) || 0;
      column = Number(values.slice(values.indexOf(';') + 1));
    }
    if (text === '') continue;
    if (row === 0) return null;
    const own = strokes.get(pen) ?? [];
    strokes.set(pen, own);
    own.push({ row, column, text });
    column += text.length;
  }
  return strokes;
}

function move(from: Stroke | undefined, { row, column }: Stroke): string {
  const gap = from?.row === row ? column - from.column - from.text.length : -1;
  if (gap < 0) return `\x1b[${row};${column}H`;
  return gap === 0 ? '' : `\x1b[${gap}C`;
}

/**
 * A step on the map moves the edge of the light, which changes a few cells on many rows. Setting a
 * colour costs more than moving the cursor, so this sends all that share a colour together.
 * Output with a wide character in it depends on its order, and is left as it is.
 */
export function groupByColour(output: string): string {
  const strokes = output.length <= LONGEST ? strokesOf(output) : null;
  if (!strokes || strokes.size === 0) return output;
  let grouped = '';
  let last: Stroke | undefined;
  // In this order, pens that share a background are neighbours, and need not restate it.
  for (const pen of [...strokes.keys()].sort()) {
    grouped += `\x1b[${pen}m`;
    for (const stroke of strokes.get(pen) ?? []) {
      grouped += move(last, stroke) + stroke.text;
      last = stroke;
    }
  }
  return `${grouped}\x1b[m`;
}
