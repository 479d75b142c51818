import { describe, expect, it } from 'vitest';
import { cast, stage } from '../../support/campaign';

/** Fire kills the first of two monsters, and takes a slash of 1 from the other. */
function kill(level: number, progress: number, monster: 1 | 2 | 3) {
  const table = stage({ wizards: { fire: level, ice: 1 }, monsters: [monster, 1] });
  table.set('fire', 'Level', { progress }).setHp('fire', 5).setHp('m1', 1);
  table.play(cast('fire'), 1, 1);
  return table;
}

describe('a kill', () => {
  it.each([
    [1, 0, 1, { level: 1, progress: 0.5 }],
    [1, 0, 2, { level: 1, progress: 0.5 }],
    [1, 0.5, 1, { level: 2, progress: 0 }],
    [2, 0, 3, { level: 3, progress: 0 }],
    [2, 0.5, 3, { level: 3, progress: 0.5 }],
    [4, 0.5, 3, { level: 5, progress: 0 }],
    [5, 0, 3, { level: 5, progress: 0 }],
  ] as const)(
    'at level %i and %f, of a level %i monster, leads to %j',
    (level, part, foe, after) => {
      expect(kill(level, part, foe).view.wizards).toMatchObject([after, { level: 1, progress: 0 }]);
    },
  );

  it('that brings a level adds as much HP as maximum HP, and its spell at once', () => {
    const table = kill(3, 0.5, 1);
    expect(table.view.wizards[0]).toMatchObject({ hp: 5 + 9 - 1, maxHp: 34, slots: { 3: 2 } });
    expect(table.offered('cast')).toContainEqual(cast('fire', 3, 'm2'));
  });

  it('that brings a level does not refill the slots that were spent', () => {
    const table = stage({ wizards: { fire: 3 }, monsters: [3, 1] }).setHp('m1', 1);
    table.play(cast('fire', 2));
    expect(table.view.wizards[0].slots).toEqual({ 2: 2, 3: 2 });
  });

  it('that ends a battle keeps its progress for the next', () => {
    const table = stage();
    table.play(cast('fire'), 6);
    expect(table.view).toMatchObject({ battle: 6, wizards: [{ progress: 0.5 }] });
  });
});
