import { describe, expect, it } from 'vitest';
import { duel } from '../../support/table';

describe('knockout', () => {
  it('ends at exactly 0 health, and not at 1', () => {
    const outcomeAt = (health: number) => {
      const table = duel().setHp('b', health);
      table.round('attack', 'attack', 5, 1);
      return table.frame.outcome;
    };
    expect([outcomeAt(10), outcomeAt(11)]).toEqual(['a', null]);
  });

  it.each([
    [20, 19, 'a'],
    [19, 20, 'b'],
    [20, 20, 'draw'],
  ])('with both below zero after rolls of %i and %i, goes to %s', (a, b, outcome) => {
    const table = duel().setHp('a', 1).setHp('b', 1);
    table.round('attack', 'attack', a, b);
    expect(table.frame).toMatchObject({ outcome, seat: null, actions: [] });
    expect(table.hp('b')).toBe(1 - 5 - a);
  });

  it('is judged on health after 100 rounds', () => {
    const table = duel().setHp('b', 5000);
    for (let round = 1; round < 100; round++) table.round('defend', 'defend');
    expect(table.frame.outcome).toBeNull();
    table.round('defend', 'defend');
    expect(table.frame.outcome).toBe('b');
  });
});

describe('classic', () => {
  it('plays its second round even from below zero', () => {
    const table = duel({ format: 'classic', a: { strength: 99, agility: 0 } });
    table.round('attack', 'attack');
    expect(table.hp('b')).toBeLessThan(0);
    expect(table.frame.outcome).toBeNull();
    table.round('attack', 'attack');
    expect(table.frame.outcome).toBe('a');
  });

  it('is drawn on equal health', () => {
    const table = duel({ format: 'classic' });
    table.round('attack', 'attack', 3, 9);
    table.round('attack', 'attack', 9, 3);
    expect(table.frame.outcome).toBe('draw');
  });
});
