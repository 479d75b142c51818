// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b\[([\d;]*)([mHC])|([^\x1b]+)|\x1b/g;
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
  for (const [, values = '', code, text] of output.matchAll(TOKEN)) {
    if (code === 'm') pen = values;
    else if (code === 'C') column += Number(values);
    else if (code === 'H') [row = 0, column = 0] = values.split(';').map(Number);
    else if (text === undefined || row === 0) return null;
    else {
      const own = strokes.get(pen) ?? [];
      strokes.set(pen, own);
      own.push({ row, column, text });
      column += text.length;
    }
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
