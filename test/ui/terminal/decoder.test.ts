import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Decoder } from '../../../src/ui/terminal/decoder';

function decode(...reads: string[]) {
  const decoder = new Decoder();
  return [...reads.flatMap((read) => decoder.feed(read)), ...decoder.flush()];
}
const names = (...reads: string[]) =>
  decode(...reads)
    .map((input) => (input.type === 'key' ? input.name : input.type))
    .join(' ');

it.each([
  ['letters in any script', 'aÉ李😀 ', 'a É 李 😀 space'],
  ['arrows in both cursor modes', '\x1b[A\x1bOB\x1b[1;5C', 'up down right'],
  ['CR, LF and CRLF as one Enter each', '\r\n\n\r\r', 'enter enter enter enter'],
  ['nothing from Alt with a character', '\x1bq\x1b\x7f\x1b\r\x1b😀\x1b\x11x', 'x'],
  ['Alt with an arrow as the arrow, from xterm and rxvt', '\x1b[1;3A\x1b\x1b[A', 'up up'],
  ['Ctrl-C straight after Esc', '\x1b\x03', 'ctrl-c'],
  ['Esc three times in one read', '\x1b\x1b\x1b', 'escape escape escape'],
  ['Esc and then a click', '\x1b\x1b[<0;5;3M', 'escape click'],
  ["the Linux console's Shift-Tab", '\x1b\t', 'shift-tab'],
  [
    "rxvt's keys with Shift or Ctrl",
    '\x1b[7$x\x1b[8^\x1b[5@\x1b[a\x1bOd\x1b[3$',
    'home x end pageup up left delete',
  ],
  ['a lone Esc', '\x1b', 'escape'],
  ['F2 from xterm, screen, rxvt and the console', '\x1bOQ\x1b[12~\x1b[[B', 'f2 f2 f2'],
  [
    'the pad with Num Lock off',
    '\x1b[H\x1b[1~\x1b[5~\x1b[E\x1b[G',
    'home home pageup center center',
  ],
  ['the pad in application mode', '\x1bOw\x1bOq\x1bOM\x1bOk', '7 1 enter +'],
  ['control keys', '\x03\x1a\t\x1b[Z\x7f', 'ctrl-c ctrl-z tab shift-tab backspace'],
  ['past reports that it has no use for', '\x1b[I\x1b[?1;2c\x1b[M #!\x9bx', 'x'],
  ['nothing from half a sequence', '\x1b[<0;1', ''],
])('reads %s', (_, bytes, expected) => {
  expect(names(bytes)).toBe(expected);
});

it('reads clicks and the wheel, but not releases or drags', () => {
  expect(decode('\x1b[<0;5;3M\x1b[<0;5;3m\x1b[<32;6;3M\x1b[<64;200;60M')).toEqual([
    { type: 'click', x: 4, y: 2 },
    { type: 'wheelup', x: 199, y: 59 },
  ]);
});

it('keeps a paste whole, and bounds its length', () => {
  expect(decode('\x1b[200~a\r\x1b[Ab\x1b[201~c')).toEqual([
    { type: 'paste', text: 'a\r\x1b[Ab' },
    { type: 'key', name: 'c' },
  ]);
  expect(decode('\x1b[200~', 'x'.repeat(1e6), '\x1b[201~')).toEqual([
    { type: 'paste', text: 'x'.repeat(4096) },
  ]);
});

it('reads the same however the bytes are cut', () => {
  const pieces = [
    '\x1b[A',
    '\r\n',
    'x',
    '\x1b[7$',
    '\t',
    '\x1b[[B',
    '\x1b[<0;12;3M',
    '\x1b[200~hi\x1b[201~',
    '\x1b',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces)), (chosen) => {
      const bytes = chosen.join('');
      expect(decode(...bytes)).toEqual(decode(bytes));
    }),
    { seed: 1 },
  );
});
