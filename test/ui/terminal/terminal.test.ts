import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pack } from '../../../src/ui/terminal/attribute';
import { colourDepth, speaksUtf8 } from '../../../src/ui/terminal/capabilities';
import { openScreen } from '../../support/screen';

it.each([
  [{ TERM: 'xterm-256color' }, 256],
  [{ TERM: 'tmux-256color' }, 256],
  [{ TERM: 'never-heard-of-it' }, 256],
  [{ TERM: 'screen' }, 16],
  [{ TERM: 'linux' }, 16],
  [{ TERM: 'screen', COLORTERM: 'truecolor' }, 256],
  [{ TERM: 'vt100' }, 0],
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, 256],
])('finds the colours of %o', (env, depth) => {
  expect(colourDepth(env)).toBe(depth);
});

it('goes by the locale variable that has precedence', () => {
  expect(speaksUtf8({ LANG: 'fr_FR.utf8' }, 'linux')).toBe(true);
  expect(speaksUtf8({ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, 'linux')).toBe(false);
  expect(speaksUtf8({}, 'linux')).toBe(false);
});

it('undoes every mode that it sets', async () => {
  const { emulator, terminal, text } = openScreen();
  const state = () => ({ ...emulator.modes, buffer: emulator.buffer.active.type });
  const before = state();
  await text();
  expect(state()).toMatchObject({ buffer: 'alternate', mouseTrackingMode: 'vt200' });
  terminal.leave();
  await text();
  expect(state()).toEqual(before);
});

it('leaves the mouse alone when it is turned off', async () => {
  const { emulator, text } = openScreen({ mouse: false });
  await text();
  expect(emulator.modes.mouseTrackingMode).toBe('none');
});

it('shows exactly the cells that were put', async () => {
  const { emulator, terminal, text } = openScreen();
  const colour = fc.constantFrom(0x1ff, 0, 1, 4, 7, 9, 15, 40, 48, 233);
  const cell = fc.tuple(fc.nat(11), fc.nat(2), colour, colour, fc.constantFrom(0, 1, 2, 8, 9));
  const expected = new Map<string, number[]>();
  for (const frame of fc.sample(fc.array(cell, { size: 'medium' }), { seed: 1, numRuns: 40 })) {
    for (const [x, y, fg, bg, flags] of frame) {
      terminal.screen.put(x, y, 'x', pack(fg, bg, flags));
      expected.set(`${x} ${y}`, [fg, bg, flags]);
    }
    terminal.screen.draw(0, 2);
    await text();
    for (const [place, look] of expected) {
      const [x, y] = place.split(' ').map(Number);
      const shown = emulator.buffer.active.getLine(y)?.getCell(x);
      const flags =
        (shown?.isBold() && 1) | (shown?.isUnderline() && 2) | (shown?.isInverse() && 8);
      expect([shown?.getFgColor() & 0x1ff, shown?.getBgColor() & 0x1ff, flags]).toEqual(look);
    }
  }
});

it('resets after a bright colour, which the Linux console takes for bold and keeps', () => {
  const { terminal, takeOutput } = openScreen();
  takeOutput();
  [15, 7, 9, 1].forEach((colour, x) => terminal.screen.put(x, 0, 'x', pack(colour, 0)));
  terminal.screen.draw(0, 0);
  expect(takeOutput().replaceAll('\x1b', '')).toContain('97mx[m[40;37mx[m[40;91mx[m[40;31mx');
});
