import { expect, test } from 'vitest';
import { ELEMENTS } from '../../../../src/core/elements';
import {
  heroPortrait,
  MONSTER_PORTRAITS,
  monsterPortrait,
  PORTRAIT_HEIGHT,
  PORTRAIT_WIDTH,
  wizardPortrait,
} from '../../../../src/ui/scenes/battle/portraits';
import { CLASSIC_RULES, STANDARD_RULES } from '../../../support/rules';

const all = [
  ...Object.values(MONSTER_PORTRAITS),
  ...ELEMENTS.map(wizardPortrait),
  ...[0, 1, 2, 3].map((variant) => heroPortrait('Ada', variant)),
  monsterPortrait(CLASSIC_RULES, 'not-drawn-yet'),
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

test('every monster has a portrait, and every portrait a monster', () => {
  expect(Object.keys(STANDARD_RULES.monsters).sort()).toEqual(
    Object.keys(MONSTER_PORTRAITS).sort(),
  );
});

test('a monster without a portrait is shown by its glyph', () => {
  expect(monsterPortrait(CLASSIC_RULES, 'not-drawn-yet').rows.join()).toContain('[ ? ]');
});

test('a boss is grander only where there is room', () => {
  expect(monsterPortrait(CLASSIC_RULES, 'dread-wyrm', { width: 40, height: 7 }).rows).toHaveLength(
    7,
  );
  expect(monsterPortrait(CLASSIC_RULES, 'dread-wyrm', { width: 20, height: 7 }).rows).toHaveLength(
    4,
  );
});
