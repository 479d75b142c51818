import type { Role, Style } from './theme';
import { glyphsOf, isNarrow } from './glyphs';

export interface Span {
  text: string;
  style?: Style;
}

/** Styled text. There is no markup, so a player's words can never be mistaken for any. */
export type Text = string | Span | readonly Text[];

export type Align = 'left' | 'center' | 'right';

export const span = (text: string | number, style?: Style): Span => ({ text: `${text}`, style });

export const bold = (text: string | number, role: Role): Span => span(text, { role, bold: true });

/** Flattens a text. `style` goes to the parts that have none. */
export function spansOf(text: Text, style?: Style, into: Span[] = []): Span[] {
  if (typeof text === 'string') into.push({ text, style });
  else if ('text' in text) into.push({ text: text.text, style: text.style ?? style });
  else for (const part of text) spansOf(part, style, into);
  return into;
}

export const plainText = (text: Text): string =>
  spansOf(text)
    .map((part) => part.text)
    .join('');

/** How many columns a text takes. */
export function widthOf(text: Text): number {
  let columns = 0;
  if (typeof text === 'string') {
    if (isNarrow(text)) return text.length;
    for (const { width } of glyphsOf(text)) columns += width;
  } else if ('text' in text) return widthOf(text.text);
  else for (const part of text) columns += widthOf(part);
  return columns;
}

export const widest = (texts: readonly Text[]): number => Math.max(0, ...texts.map(widthOf));

/** The parts that are not empty, with something between them. */
export function joined(parts: readonly Text[], between: Text = ' '): Text {
  const kept = parts.filter((part) => widthOf(part) > 0);
  return kept.length === 0 ? '' : kept.map((part, index) => (index === 0 ? part : [between, part]));
}

/** The first wording that fits, or else the last. */
export function fitting(width: number, ...wordings: [Text, ...Text[]]): Text {
  return wordings.find((text) => widthOf(text) <= width) ?? wordings.at(-1) ?? '';
}

/** The part that fits in `width` columns, and the rest. */
function cut(spans: readonly Span[], width: number): [Span[], Span[]] {
  let room = width;
  for (const [index, { text, style }] of spans.entries()) {
    if (widthOf(text) <= room) {
      room -= widthOf(text);
      continue;
    }
    let [head, tail] = ['', ''];
    for (const glyph of glyphsOf(text)) {
      room -= glyph.width;
      if (room >= 0) head += glyph.text;
      else tail += glyph.text;
    }
    return [
      [...spans.slice(0, index), { text: head, style }],
      [{ text: tail, style }, ...spans.slice(index + 1)],
    ];
  }
  return [[...spans], []];
}

/** Ends with an ellipsis if it had to be shortened. Only a first word is ever cut in two. */
export function truncate(text: Text, width: number): Span[] {
  if (widthOf(text) <= width) return spansOf(text);
  if (width <= 0) return [];
  const [most, rest] = cut(spansOf(text), width - 1);
  const splitsWord = /^\p{L}/u.test(plainText(rest));
  const words = splitsWord && /^(.*\S) +\S*$/u.exec(plainText(most))?.[1];
  const head = words ? cut(most, widthOf(words))[0].filter((part) => part.text) : most;
  return [...head, span('…', head.at(-1)?.style)];
}

/** Exactly `width` columns, padded or truncated. */
export function fit(text: Text, width: number, align: Align = 'left'): Span[] {
  const spans = truncate(text, width);
  const spare = Math.max(0, width - widthOf(spans));
  const before = { left: 0, center: spare >> 1, right: spare }[align];
  return [span(' '.repeat(before)), ...spans, span(' '.repeat(spare - before))];
}

/** Words, runs of spaces and newlines. A word may change style in the middle. */
function tokensOf(text: Text): Span[][] {
  const tokens: Span[][] = [];
  let word: Span[] | undefined;
  for (const { text: content, style } of spansOf(text)) {
    for (const piece of content.match(/\n| +|[^ \n]+/g) ?? []) {
      const isGap = piece === '\n' || piece.startsWith(' ');
      if (isGap || !word) tokens.push((word = []));
      word.push({ text: piece, style });
      if (isGap) word = undefined;
    }
  }
  return tokens;
}

/** Adds to the last span where the style allows, since each span costs as much to draw as a word. */
function append(line: Span[], spans: readonly Span[]): void {
  for (const { text, style } of spans) {
    const last = line[line.length - 1];
    if (last && last.style === style) last.text += text;
    else line.push({ text, style });
  }
}

/** Breaks at spaces and newlines, and inside a word only when it is longer than a line. */
export function wrap(text: Text, width: number): Span[][] {
  const room = Math.max(2, width);
  const lines: Span[][] = [];
  let line: Span[] = [];
  let used = 0;
  let gap: Span[] = [];
  const endLine = (): void => {
    lines.push(line);
    line = [];
    used = 0;
    gap = [];
  };
  for (let token of tokensOf(text)) {
    if (token[0]?.text === '\n') endLine();
    else if (token[0]?.text.startsWith(' ')) gap.push(...token);
    else {
      let needed = widthOf(token);
      if (line.length > 0 && used + widthOf(gap) + needed > room) endLine();
      needed += widthOf(gap);
      token = gap.concat(token);
      gap = [];
      for (; needed > room; needed = widthOf(token)) {
        const [head, tail] = cut(token, room);
        if (widthOf(head) === 0) break;
        lines.push(head);
        token = tail;
      }
      append(line, token);
      used += needed;
    }
  }
  endLine();
  return lines;
}

export const wrapAll = (paragraphs: readonly Text[], width: number): Text[] =>
  paragraphs.flatMap((text) => wrap(text, width));

function healthRole(value: number, max: number): Role {
  if (value * 2 > max) return 'good';
  return value * 4 > max ? 'warn' : 'danger';
}

/** A bar that is empty only at zero and full only at `max`. `was` shows what is draining away. */
export function bar(value: number, max: number, width: number, style?: Style, was = value): Span[] {
  const cells = (amount: number): number => {
    if (amount <= 0 || width <= 0) return 0;
    if (amount >= max) return width;
    return Math.max(1, Math.min(width - 1, Math.round((amount / max) * width)));
  };
  const full = cells(value);
  const draining = Math.max(0, cells(was) - full);
  return [
    // A little short of a full block, so that bars in rows above each other stay apart.
    span('▇'.repeat(full), style ?? healthRole(value, max)),
    span('▒'.repeat(draining), 'danger'),
    span('░'.repeat(Math.max(0, width - full - draining)), 'track'),
  ];
}
