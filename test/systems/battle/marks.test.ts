import { describe, expect, it } from 'vitest';
import { perform } from '../../../src/content/shorthand';
import { cast, SKIP } from '../../support/campaign';
import { BRUTE, kindNamed, POST } from '../../support/content';
import { arena, attack, BLOW, STRENGTH } from '../../support/descent';
import { damageTo, only } from '../../support/table';

const HEALER = kindNamed('healer', {
  moves: [perform('heal', 'heals', [{ do: 'heal', to: 'self', amount: 5 }])],
});

describe('a mark', () => {
  it.each([
    [1, null],
    [2, 'ice'],
    [3, 'ice'],
  ] as const)('after a level %i spell is %s, and lasts', (spell, mark) => {
    const table = arena([POST], { wizards: ['ice'] });
    table.wizard(cast('ice', spell));
    table.idle();
    expect(table.monster()?.mark).toBe(mark);
  });

  it('of fire burns as each round ends, to the credit of the fire wizard', () => {
    const table = arena([POST]).set('m1', 'Mark', { element: 'fire' });
    expect(only([...table.idle(), ...table.idle()], 'damage')).toMatchObject(
      Array(2).fill({ source: 'fire', cause: 'mark', amount: 2 }),
    );
  });

  it('of ice softens the blow that is already on its way', () => {
    const softened = Math.floor((BLOW * 75) / 100);
    expect(damageTo(arena([BRUTE], { wizards: ['ice'] }).wizard(cast('ice', 2)), 'hero')).toBe(
      softened,
    );
  });

  it('of necrosis strips armour and stops healing', () => {
    const table = arena([HEALER], { armour: 9 }).set('m1', 'Mark', { element: 'necrotic' });
    expect(damageTo(table.play(attack(), 10), 'm1')).toBe(STRENGTH + 10);
    expect(only(table.play(SKIP), 'healed')).toEqual([]);
  });

  it('of radiance spoils every move but a strike', () => {
    const table = arena([HEALER, BRUTE], { wizards: ['radiant'] }).setHp('m1', 100);
    const events = [...table.wizard(cast('radiant', 2)), ...table.wizard(cast('radiant', 2, 'm2'))];
    expect(only(events, 'healed')).toEqual([]);
    expect(damageTo(events, 'hero')).toBe(2 * BLOW);
  });
});
