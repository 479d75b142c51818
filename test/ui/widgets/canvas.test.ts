import { describe, expect, it } from 'vitest';
import { Pane, type PaneOptions, Scene, bar, span } from '../../../src/ui/widgets';
import { openScreen } from '../../support/screen';

function show(pane: PaneOptions & { focus?: boolean }, options = {}) {
  const screen = openScreen(options);
  const scene = new Scene({ screen: screen.ui.screen });
  const panel = new Pane({ parent: scene, ...pane });
  if (pane.focus) scene.setPanels(panel);
  screen.ui.push(scene);
  return screen;
}

const box = { width: 14, height: 3, border: 'line', padding: 0 };
const party = (name, focus = false) => ({
  ...box,
  label: 'Party',
  focus,
  paint: (canvas) => canvas.line(0, name),
});

describe('panels', () => {
  it('show the focus by a double border', async () => {
    expect((await show(party('Ada')).lines()).slice(0, 3)).toEqual([
      '┌─ Party ────┐',
      '│Ada         │',
      '└────────────┘',
    ]);
    expect((await show(party('Ada', true)).lines())[0]).toBe('╔═ Party ════╗');
  });

  it('draw with ASCII alone when asked', async () => {
    const screen = show(party(['Zoë李', bar(1, 2, 4)], true), { ascii: true });
    expect((await screen.lines())[1]).toBe('|Zoe??##..   |');
    expect(screen.takeOutput()).not.toMatch(/[\u0080-\uffff]/);
  });

  it.each(['李小龍', 'e\u0301e\u0301', '👩‍👩‍👧', '🇯🇵', '{bold}x{/}', 'नमस्ते', '李'.repeat(9)])(
    'keep their border beside %s',
    async (name) => {
      const screen = show(party(name));
      await screen.text();
      expect(screen.emulator.buffer.active.getLine(1)?.getCell(13)?.getChars()).toBe('│');
      expect(screen.takeOutput()).toContain([...new Intl.Segmenter().segment(name)][0].segment);
    },
  );

  it.each(['प्रिया', 'கோபால்', 'কিশোর', 'น้ำฝน', '한글'.normalize('NFD')])(
    'show every letter and mark of %s',
    async (name) => expect((await show(party(name)).lines())[1]).toContain(name),
  );

  it('show a label as text, whatever it holds', async () => {
    const screen = show({ ...box, label: '{bold}李' });
    expect((await screen.lines())[0]).toBe('┌─ {bold}李 ─┐');
  });

  it('never pass on control characters', async () => {
    const screen = show(party('a\x1b[31mb\x9b\x07\u202ec'));
    expect((await screen.lines())[1]).toBe('│a[31mbc     │');
  });

  it('blank a wide character that is half covered', async () => {
    const screen = show({
      paint(canvas) {
        canvas.write(0, 0, '李小龍');
        canvas.write(1, 0, 'ab');
        canvas.write(0, 1, '李小龍');
        canvas.write(1, 1, '王');
      },
    });
    expect((await screen.lines()).slice(0, 2)).toEqual([' ab 龍', ' 王 龍']);
  });
});

it('sends only the cells that changed', async () => {
  let x = 5;
  const screen = show({
    paint(canvas) {
      canvas.fill('.', 'dim');
      canvas.write(x, 5, span('@', 'hero'));
    },
  });
  await screen.text();
  screen.takeOutput();
  await screen.press('z');
  expect(screen.takeOutput()).toBe('');
  x++;
  await screen.press('z');
  expect(screen.takeOutput().length).toBeLessThan(70);
  const line = screen.emulator.buffer.active.getLine(5);
  const cells = [5, 6].map((column) => line?.getCell(column));
  expect(cells.map((cell) => [cell?.getChars(), cell?.getFgColor(), cell?.getBgColor()])).toEqual([
    ['.', 247, 233],
    ['@', 231, 233],
  ]);
});
