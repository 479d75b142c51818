import { type Text, wrap } from '../widgets';

const INDENT = '  ';

/** A paragraph whose later rows are indented, so that its first word stands out without colour. */
export function hanging(text: Text, width: number): Text[] {
  return wrap(text, width - INDENT.length).map((row, index) => (index === 0 ? row : [INDENT, row]));
}
