import { describe, expect, it } from 'vitest';
import { duel, only } from '../../support/table';

describe('a round of a Duel', () => {
  it('starts both heroes at 50 health and 25 stamina', () => {
    expect(duel().view.heroes).toMatchObject(Array(2).fill({ health: 50, stamina: 25 }));
  });

  it('asks a, then b, and lands both attacks at once', () => {
    const table = duel({ a: { strength: 9, agility: 0 } });
    expect(table.frame.seat).toBe('a');
    table.play({ type: 'attack' });
    expect(table.frame.seat).toBe('b');
    expect(only(table.play({ type: 'attack' }, 8, 20), 'move')).toEqual([
      {
        type: 'move',
        unit: 'a',
        move: 'attack',
        ability: 'attack',
        value: 17,
        dice: [{ sides: 20, value: 8 }],
      },
      {
        type: 'move',
        unit: 'b',
        move: 'attack',
        ability: 'attack',
        value: 25,
        dice: [{ sides: 20, value: 20 }],
      },
    ]);
    expect(table.view).toMatchObject({
      round: 2,
      heroes: [
        { health: 25, stamina: 19 },
        { health: 33, stamina: 19 },
      ],
    });
  });

  it.each([
    [11, 10, 49],
    [10, 10, 50],
    [1, 20, 50],
  ])('lets an attack roll of %i past a block roll of %i leave %i health', (attack, block, left) => {
    const table = duel();
    const events = table.round('attack', 'defend', attack, block);
    expect(table.hp('b')).toBe(left);
    expect(only(events, 'dodged')).toHaveLength(left === 50 ? 1 : 0);
  });

  it('charges for a defence that nobody tests', () => {
    const table = duel();
    table.round('defend', 'defend');
    expect(table.view.heroes).toMatchObject(Array(2).fill({ health: 50, stamina: 21 }));
  });

  it.each([
    [6, 'attack', 'attack'],
    [5, 'attack', 'rest'],
    [4, 'defend', 'defend'],
    [3, 'defend', 'rest'],
  ] as const)(
    'at %i stamina, still offers both moves and makes %s a %s',
    (current, choice, move) => {
      const table = duel().set('a', 'Stamina', { current });
      expect(table.frame.actions).toEqual([{ type: 'attack' }, { type: 'defend' }]);
      expect(only(table.round(choice, 'defend'), 'move')[0].move).toBe(move);
    },
  );

  it('lets a rest take health past 50, and gives it no defence', () => {
    const table = duel({ b: { strength: 0, agility: 0 } }).set('a', 'Stamina', { current: 3 });
    const [rest] = only(table.round('defend', 'attack', 6, 2, 9, 1), 'move');
    expect(rest).toMatchObject({ value: 0, dice: [{ sides: 6 }, { sides: 8 }, { sides: 10 }] });
    expect(table.view.heroes[0]).toMatchObject({ health: 50 + 9 - 1, stamina: 3 + 6 + 2 });
  });

  it('judges health only after the rest has been added', () => {
    const table = duel().set('b', 'Stamina', { current: 0 }).setHp('b', 3);
    table.round('attack', 'attack', 1, 1, 1, 4);
    expect([table.hp('b'), table.frame.outcome]).toEqual([1, null]);
  });

  it('asks only a against a bot', () => {
    const table = duel({ opponent: 'naive' });
    table.play({ type: 'defend' }, 20, 1);
    expect(table.frame).toMatchObject({ seat: 'a', step: 1, view: { round: 2 } });
  });
});
