import type { Line, Part, Tone } from '../../../inspector/explain/line';
import { type Role, type Row, type Text, span, wrap } from '../../widgets';

export const ROLES: Record<Tone, Role> = {
  heading: 'heading',
  muted: 'dim',
  event: 'accent',
  guard: 'info',
  added: 'good',
  removed: 'danger',
  changed: 'warn',
};

export const textOf = (parts: readonly Part[]): Text =>
  parts.map((part) => (typeof part === 'string' ? part : span(part.text, ROLES[part.tone])));

/** Wraps a text into rows that are all indented, and the later ones a little more. */
export function hanging(text: Text, indent: number, width: number): Row[] {
  return wrap(text, width - indent - 2).map((line, index) => ({
    text: [' '.repeat(index === 0 ? indent : indent + 2), line],
  }));
}

/** Systems can nest deeper than a narrow panel has room for, so the indent stops at a third of it. */
export function rowsOf({ depth, parts, prose }: Line, width: number): Row[] {
  if (prose && depth === 0) return wrap(textOf(parts), width).map((text) => ({ text }));
  return hanging(textOf(parts), Math.min(2 * depth, Math.floor(width / 3)), width);
}
