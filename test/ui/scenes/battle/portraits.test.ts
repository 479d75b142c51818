import { expect, test } from 'vitest';
import { SHIPPED } from '../../../../src/content/shipped';
import { ELEMENTS } from '../../../../src/core/elements';
import {
  MONSTER_PORTRAITS,
  PORTRAIT_HEIGHT,
  PORTRAIT_WIDTH,
  heroPortrait,
  monsterPortrait,
  wizardPortrait,
} from '../../../../src/ui/scenes/battle/portraits';

const all = [
  ...Object.values(MONSTER_PORTRAITS),
  ...ELEMENTS.map(wizardPortrait),
  ...[0, 1, 2, 3].map((variant) => heroPortrait('Ada', variant)),
  monsterPortrait(SHIPPED, 'not-drawn-yet'),
];

test('every portrait is plain ASCII, fits its frame and is unlike the others', () => {
  for (const { rows, width } of all) {
    const drawing = rows.join('\n');
    expect(drawing).toMatch(/^[ -~\n]+$/);
    expect(width, drawing).toBeLessThanOrEqual(PORTRAIT_WIDTH);
    expect(rows.length, drawing).toBeLessThanOrEqual(PORTRAIT_HEIGHT);
  }
  expect(new Set(all.map(({ rows }) => rows.join())).size).toBe(all.length);
});

test('every portrait belongs to a monster that exists', () => {
  expect(Object.keys(SHIPPED.monsters)).toEqual(
    expect.arrayContaining(Object.keys(MONSTER_PORTRAITS)),
  );
});

test('a monster without a portrait is shown by its glyph', () => {
  expect(monsterPortrait(SHIPPED, 'not-drawn-yet').rows.join()).toContain('[ ? ]');
});

test('a boss is grander only where there is room', () => {
  expect(monsterPortrait(SHIPPED, 'dread-wyrm', { width: 40, height: 7 }).rows).toHaveLength(7);
  expect(monsterPortrait(SHIPPED, 'dread-wyrm', { width: 20, height: 7 }).rows).toHaveLength(4);
});
