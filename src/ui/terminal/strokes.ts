/** A run of text in one pen, which is the parameters of a colour code. Places count from 1. */
export interface Stroke {
  pen: string;
  row: number;
  column: number;
  text: string;
  /** Where it leaves the cursor. */
  end: number;
}

export interface Drawing {
  strokes: Stroke[];
  /** Some text is tied to its columns, since terminals disagree about its width. */
  pinned: boolean;
}

const SEMICOLON = ';'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/**
 * Reads what blessed wrote for a frame, or gives null for anything else, such as a change of mode.
 * It runs at every key, and so goes by character code.
 */
export function drawingOf(output: string): Drawing | null {
  const strokes: Stroke[] = [];
  let pen = '';
  let row = 0;
  let column = 0;
  let pinned = false;
  for (let next = 0; next < output.length;) {
    if (!output.startsWith('\x1b[', next)) return null;
    const start = next + 2;
    let at = start;
    let first = 0;
    let last = 0;
    for (let code; (code = output.charCodeAt(at)) >= ZERO && code <= SEMICOLON; at++) {
      if (code === SEMICOLON) first = last;
      last = code === SEMICOLON ? 0 : last * 10 + code - ZERO;
    }
    const kind = output[at];
    next = output.indexOf('\x1b', start);
    if (next < 0) next = output.length;
    const text = output.slice(at + 1, next);
    const before = strokes[strokes.length - 1];
    if (kind === 'G' && before) {
      before.text += output.slice(start - 2, next);
      before.end = column = last + text.length;
      pinned = true;
      continue;
    }
    if (kind === 'm') pen = output.slice(start, at);
    else if (kind === 'C') column += last;
    else if (kind !== 'H' || first === 0) return null;
    else {
      row = first;
      column = last;
    }
    if (text !== '') strokes.push({ pen, row, column, text, end: (column += text.length) });
  }
  return row > 0 ? { strokes, pinned } : null;
}
