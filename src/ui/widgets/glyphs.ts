import stringWidth from 'string-width';

export interface Glyph {
  text: string;
  width: number;
}

/** Latin letters, punctuation, arrows, box drawing and shapes: one code unit, one cell. */
const NARROW =
  /^[ -~\u00a1-\u00ac\u00ae-\u024f\u2010-\u2027\u2039\u203a\u2190-\u22ff\u2500-\u25fc★☆♠♣♥♦✓✗✦✧❄☼]*$/;

/** Control characters, and the marks that would reorder or break a row. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** Letters and the marks that stand beside them. Korean's join into one block instead. */
const SPACING = /(?!\p{Script=Hangul})[\p{L}\p{Mc}]/gu;

const REMEMBERED_TEXTS = 500;
const measured = new Map<string, Glyph[]>();
let segmenter: Intl.Segmenter | undefined;

/** Nearly all that the game draws is narrow, and so needs neither segmenting nor measuring. */
export const isNarrow = (text: string): boolean => NARROW.test(text);

/**
 * Most terminals give a column to each letter and spacing mark of a syllable such as प्रि. With too
 * few columns the next glyph is written over its end, and with too many there is only a gap.
 */
const columnsFor = (glyph: string): number =>
  Math.max(stringWidth(glyph), glyph.match(SPACING)?.length ?? 0);

/** What a person sees as the characters of a text. Unsafe and invisible ones are left out. */
export function glyphsOf(text: string): readonly Glyph[] {
  if (isNarrow(text)) return Array.from(text, (character) => ({ text: character, width: 1 }));
  let glyphs = measured.get(text);
  if (!glyphs) {
    segmenter ??= new Intl.Segmenter();
    glyphs = Array.from(segmenter.segment(text.replace(UNSAFE, '')), ({ segment }) => ({
      text: segment,
      width: isNarrow(segment) ? 1 : columnsFor(segment),
    })).filter(({ width }) => width > 0);
    if (measured.size >= REMEMBERED_TEXTS) measured.clear();
    measured.set(text, glyphs);
  }
  return glyphs;
}

/** Each ASCII character, and the glyphs that it stands in for. */
// prettier-ignore
const STAND_INS: Record<string, string> = {
  '-': '─━╌┄–—−·▁', '|': '│┃║╎┆▏▕', '=': '═≡', '#': '█▓▉▊▋▌▐■▀▄▇▆▅', ':': '▒', '.': '░…∙',
  '+': '┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╯╰┏┓┗┛†‡±✓', '>': '▶▸►→›»≥⇒↳', '<': '◀◂◄←‹«≤', '^': '▲▴↑',
  v: '▼▾↓', '*': '●•◆★✦♦♥❄☼◉', o: '○☆✧□°◦', O: '◇', x: '×✗╳', '~': '≈', "'": '‘’', '"': '“”',
  '/': '╱↗↙÷', '\\': '╲↖↘',
};

const ASCII = new Map(
  Object.entries(STAND_INS).flatMap(([plain, fancy]) =>
    Array.from(fancy, (glyph): [string, string] => [glyph, plain]),
  ),
);

/** One ASCII character for any glyph: its stand-in, its letter without accents, or `?`. */
export function toAscii(glyph: string): string {
  if (glyph.length === 1 && glyph <= '~') return glyph;
  const base = ASCII.get(glyph) ?? glyph.normalize('NFD').charAt(0);
  return base <= '~' ? base : '?';
}

/** The fonts of 16-colour consoles have whole and half blocks, but no eighths. */
export const toConsole = (glyph: string): string => (glyph === '▇' ? '█' : glyph);
