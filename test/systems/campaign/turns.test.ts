import { describe, expect, it } from 'vitest';
import { cast, SKIP, stage } from '../../support/campaign';
import { everyRoll } from '../../support/dice';
import { damageTo, only } from '../../support/table';

describe('a turn', () => {
  it.each([
    [1, 6, 1, 3],
    [2, 12, 1, 5],
    [3, 21, 2, 10],
    [10, 70, 6, 20],
  ] as const)('of a level %i monster with %i HP slashes for %i to %i', (level, hp, min, max) => {
    const table = stage({ wizards: { fire: 5 }, monsters: [level] });
    expect(table.hp('m1')).toBe(hp);
    const slashes = everyRoll(() => damageTo(table.fork().play(SKIP), 'fire'));
    expect(slashes).toEqual(Array.from({ length: max - min + 1 }, (_, index) => min + index));
  });

  it('ends with an attack by each living monster, in order', () => {
    const table = stage({ wizards: { fire: 5 }, monsters: [3, 1, 2] });
    const hits = only(table.play(cast('fire', 1, 'm2'), 6, 9, 4), 'damage').slice(1);
    expect(hits).toMatchObject([
      { source: 'm1', target: 'fire', amount: 9 },
      { source: 'm3', target: 'fire', amount: 4 },
    ]);
  });

  it('spent on a swap sends the attacks at the newcomer, and the bench keeps its state', () => {
    const table = stage({ wizards: { fire: 2, ice: 1 }, monsters: [3] });
    table.play(cast('fire', 2), 2, 5);
    table.play({ type: 'swap', wizard: 'ice' }, 3);
    expect(table.view.wizards).toMatchObject([
      { hp: 13, slots: { 2: 2 }, deployed: false },
      { hp: 7, deployed: true },
    ]);
    expect(table.offered('swap')).toEqual([{ type: 'swap', wizard: 'fire' }]);
  });

  it('never hits harder for the battle being long', () => {
    const table = stage({ wizards: { fire: 5 } });
    for (let turn = 0; turn < 20; turn++) table.play(SKIP, 2);
    expect(table.hp('fire')).toBe(6);
  });

  it('spent on a forfeit loses the run at once', () => {
    const table = stage();
    expect(only(table.play({ type: 'forfeit' }), 'damage')).toEqual([]);
    expect(table.frame).toMatchObject({ outcome: 'lost', ending: { cause: 'forfeit' } });
  });
});
