import { describe, expect, it } from 'vitest';
import { ELEMENTS } from '../../../src/core/elements';
import { cast, stage, winBattle } from '../../support/campaign';
import { everyRoll } from '../../support/dice';
import { damageTo } from '../../support/table';

const spellsOf = (table: ReturnType<typeof stage>) => [
  ...new Set(table.frame.actions.flatMap((action) => (action.type === 'cast' ? action.spell : []))),
];

describe('spells', () => {
  it.each([
    [1, 1, 6],
    [2, 2, 12],
    [3, 6, 18],
  ] as const)('of level %i do from %i to %i, each as often', (spell, min, max) => {
    const table = stage({ wizards: { necrotic: 5 }, monsters: [1, 1] }).setHp('m1', 1);
    table.set('m2', 'Monster', { blow: { min: 1, max: 1 } });
    const hits = everyRoll(() => damageTo(table.fork().play(cast('necrotic', spell)), 'm1'));
    expect(hits).toEqual(Array.from({ length: max - min + 1 }, (_, index) => min + index));
  });

  it.each([
    [1, 10, [1]],
    [2, 18, [1, 2]],
    [3, 25, [1, 2]],
    [4, 34, [1, 2, 3]],
    [5, 46, [1, 2, 3]],
  ])('a level %i wizard has %i HP and the spells %j', (level, maxHp, spells) => {
    const table = stage({ wizards: { fire: level } });
    expect(table.view.wizards[0].maxHp).toBe(maxHp);
    expect(spellsOf(table)).toEqual(spells);
  });

  it('run out after three and two casts, for that wizard and that battle only', () => {
    const table = stage({ wizards: { fire: 5, ice: 5 } }).setHp('m1', 1000);
    for (const spell of [2, 2, 2, 3, 3] as const) table.play(cast('fire', spell));
    expect(spellsOf(table)).toEqual([1]);
    expect(table.view.wizards[1].slots).toEqual({ 2: 3, 3: 2 });
    winBattle(table);
    expect(table.view.wizards[0].slots).toEqual({ 2: 3, 3: 2 });
  });

  it.each([
    [1, { fire: 10, ice: 2, necrotic: 5, radiant: 5 }],
    [2, { fire: 5, ice: 10, necrotic: 2, radiant: 5 }],
    [3, { fire: 2, ice: 5, necrotic: 5, radiant: 10 }],
    [10, { fire: 5, ice: 5, necrotic: 5, radiant: 5 }],
  ] as const)('that roll 5 against a level %i monster do %j, unchecked', (level, expected) => {
    for (const wizard of ELEMENTS) {
      const table = stage({ wizards: { [wizard]: 1 }, monsters: [level] });
      expect(damageTo(table.play(cast(wizard), 5), 'm1')).toBe(expected[wizard]);
    }
  });

  it('do at least 1 when resisted', () => {
    expect(damageTo(stage({ wizards: { ice: 1 } }).play(cast('ice'), 1), 'm1')).toBe(1);
  });

  it('are counted in full when they overkill, and leave the dead listed at 0 HP', () => {
    const table = stage({ monsters: [1, 1] });
    expect(damageTo(table.play(cast('fire'), 6), 'm1')).toBe(12);
    expect(table.view.monsters.map(({ hp }) => hp)).toEqual([0, 6]);
    expect(table.offered('cast')).toEqual([cast('fire', 1, 'm2')]);
  });
});
