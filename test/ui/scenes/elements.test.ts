import Box from 'blessed/lib/widgets/box.js';
import { describe, expect, it } from 'vitest';
import { confirm, plainText } from '../../../src/ui/widgets';
import { TOUR, visit } from './tour';

const elementsOf = ({ ui }) => ui.screen.collectDescendants();

/** The label of the panel that blessed says has the focus. */
function focused({ ui }) {
  const { label } = ui.screen.focused;
  return plainText(typeof label === 'function' ? label() : label);
}

it.each(Object.keys(TOUR))('every border is that of a blessed element: %s', async (name) => {
  const app = await visit(name, { columns: 132, rows: 40 });
  const panels = elementsOf(app).filter((it) => it instanceof Box && it.border && it.visible);
  const corners = (await app.lines()).flatMap((line, y) =>
    [...line.matchAll(/[┐╗]/g)].map(({ 0: glyph, index: x }) => ({ glyph, x, y })),
  );
  expect(corners.length).toBeGreaterThan(0);
  for (const { glyph, x, y } of corners) {
    const there = panels.filter(({ lpos }) => lpos.xl - 1 === x && lpos.yi === y);
    const { focused } = app.ui.screen;
    expect(there.length, `a corner at ${x},${y}`).toBeGreaterThan(0);
    // In a form, the focus is on a field inside the panel.
    const holdsFocus = there.some((it) => it === focused || it.hasDescendant(focused));
    expect(holdsFocus, `a corner at ${x},${y}`).toBe(glyph === '╗');
  }
});

describe('screen.focused', () => {
  it.each([
    ['battle', ["Ada's move", 'Party', 'Monsters', 'Log']],
    ['map', ['Map', 'Party', 'In sight', 'Log']],
    ['inspector', ['Timeline', 'Statechart', 'Entities']],
  ])(
    'goes round the panels with Tab, and Esc returns it to the first: %s',
    async (name, labels) => {
      const app = await visit(name);
      for (const label of labels) {
        expect(focused(app)).toBe(label);
        expect(await app.text()).toContain(`╔═ ${label}`);
        await app.press('tab');
      }
      expect(focused(app)).toBe(labels[0]);
      await app.press('shift-tab');
      expect(focused(app)).toBe(labels.at(-1));
      await app.press('escape');
      expect(focused(app)).toBe(labels[0]);
    },
  );

  it('goes to the panel that is clicked', async () => {
    const app = await visit('map');
    for (const label of ['In sight', 'Map', 'Party', 'Log']) {
      await app.clickOn(`─ ${label} `);
      expect(focused(app)).toBe(label);
    }
  });

  it('goes to a pop-up, and comes back through each that was opened', async () => {
    const app = await visit('map-party');
    await app.press('?');
    await app.press('escape');
    expect(focused(app)).toBe('Party');
    await app.press('B');
    expect(focused(app)).toBe('Bestiary');
    await app.press('tab', '?');
    expect(focused(app)).toBe('Topics');
    await app.press('escape');
    expect(focused(app)).toBe('Bestiary');
    await app.press('escape');
    expect(focused(app)).toBe('Map');
  });

  it('is not taken by a panel under a pop-up, where a click closes the pop-up', async () => {
    const app = await visit('pause-menu');
    await app.clickOn('─ Log ');
    expect(focused(app)).toBe('Map');
  });

  it('leaves a panel that a smaller screen has no room for', async () => {
    const app = await visit('map', { columns: 200, rows: 60 });
    await app.clickOn('Items and relics');
    expect(focused(app)).toBe('Items and relics');
    await app.resize(80, 24);
    expect(focused(app)).toBe('Map');
  });

  it('moves between the game and the dock, which covers it or sits beside it', async () => {
    const app = await visit('inspector');
    expect(await app.text()).not.toContain('Monsters ─');
    expect(await app.resize(160, 40)).toMatch(/^┌─ Monsters ─{83}┐┌─ Statechart/m);
    await app.press('tab', 'f3');
    expect(focused(app)).toBe("Fire's move");
    confirm(app.ui, 'Sure?', 'Say so.', 'Yes', () => undefined);
    expect(await app.press('f3')).toMatch(/Statechart[^]*╔═ Sure/);
    await app.press('enter', 'f3');
    expect(focused(app)).toBe('Statechart');
    await app.clickOn('─ Party ');
    expect(focused(app)).toBe('Party');
  });
});

it('keeps no element or listener of a scene that has closed', async () => {
  const app = await visit('title');
  const { screen } = app.ui;
  const held = () => ({
    elements: elementsOf(app).length,
    clickable: screen.clickable.length,
    listeners: Object.keys(screen._events).map((it) => `${it} ${screen.listeners(it).length}`),
  });
  const before = held();
  await app.press('i', 'enter', 'escape', 'escape', 'd', 'enter', 'enter');
  expect(await app.press('tab', 'B', 'escape', 'f2')).toContain('Statechart');
  expect(held().elements).toBeGreaterThan(before.elements);
  expect(await app.press('f2', 'escape', 't')).toContain('Daily Descent');
  expect(held()).toEqual(before);
  expect(screen.keyable).toEqual([]);
});

it.each(['victory', 'bestiary', 'map-sight', 'inspector-scene'])(
  'leaves on the terminal what a fresh drawing shows: %s',
  async (name) => {
    const app = await visit(name);
    const stepwise = await app.cells();
    await app.send('\x0c');
    expect(await app.cells()).toEqual(stepwise);
  },
);
