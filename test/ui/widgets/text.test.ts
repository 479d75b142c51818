import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { bar, fit, plainText, span, truncate, widthOf, wrap } from '../../../src/ui/widgets';
import { isNarrow } from '../../../src/ui/widgets/glyphs';

const wrapped = (text, width: number) => wrap(text, width).map(plainText);

it('agrees with string-width about everything on the fast path', () => {
  const narrow = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code)).filter(
    isNarrow,
  );
  expect(narrow.filter((character) => stringWidth(character) !== 1)).toEqual([]);
});

it('truncates between characters, never inside one', () => {
  expect(plainText(truncate('李小龍', 4))).toBe('李…');
  expect(plainText(truncate('👩‍👩‍👧👩‍👩‍👧', 3))).toBe('👩‍👩‍👧…');
  expect(plainText(truncate('Ada', 3))).toBe('Ada');
});

it('truncates between words, unless the first is too long', () => {
  expect(plainText(truncate(['no ', span('safe', 'dim'), ' way'], 6))).toBe('no…');
  expect(plainText(truncate('no safe way', 8))).toBe('no safe…');
  expect(plainText(truncate('Wilhelmina Quill', 6))).toBe('Wilhe…');
});

it('wraps at spaces, keeping indents, blank lines and restyled words whole', () => {
  expect(wrapped('  one two three\n\nfour', 9)).toEqual(['  one two', 'three', '', 'four']);
  expect(wrapped(['hits the ', span('Imp', 'monster'), '.'], 12)).toEqual(['hits the', 'Imp.']);
  expect(wrapped('abcdefg', 3)).toEqual(['abc', 'def', 'g']);
});

it('fits and wraps any text within its width, losing nothing', () => {
  const pieces = fc.constantFrom('a', 'word', ' ', '李', '🇯🇵', 'e\u0301', '\n');
  fc.assert(
    fc.property(
      fc.array(pieces, { size: 'medium' }),
      fc.integer({ min: 2, max: 20 }),
      (text, width) => {
        expect(widthOf(fit(text, width))).toBe(width);
        const lines = wrap(text, width);
        expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
        expect(plainText(lines).replace(/\s/g, '')).toBe(text.join('').replace(/\s/g, ''));
      },
    ),
    { seed: 1 },
  );
});

it('draws a bar that is empty only at zero and full only at the top', () => {
  const bars = [0, 1, 99, 100].map((value) => plainText(bar(value, 100, 4)));
  expect(bars).toEqual(['░░░░', '▇░░░', '▇▇▇░', '▇▇▇▇']);
  expect(plainText(bar(25, 100, 4, 'good', 75))).toBe('▇▒▒░');
});
