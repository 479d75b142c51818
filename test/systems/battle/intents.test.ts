import { describe, expect, it } from 'vitest';
import { perform, strike, windUp } from '../../../src/content/shorthand';
import { cast, SKIP } from '../../support/campaign';
import { BRUTE, kindNamed, STALKER } from '../../support/content';
import { arena, attack, BLOW, HP } from '../../support/descent';
import { damageTo, only } from '../../support/table';

const RAM = kindNamed('ram', {
  moves: [windUp('backs up'), strike('rams', 'hero', 300)],
  staggerPercent: 10,
});
const BULLY = kindNamed('bully', { moves: [strike('hits', 'weakest')] });
const HEXER = kindNamed('hexer', {
  moves: [perform('curse', 'hexes', [{ do: 'status', to: 'hero', status: 'brittle', amount: 2 }])],
});

describe('an intent', () => {
  it('names its victim and its blow, and is then carried out', () => {
    const table = arena([BRUTE, STALKER]);
    expect(table.view.monsters.map(({ intent }) => intent?.blows)).toEqual([
      [{ target: 'hero', amount: BLOW, base: BLOW }],
      [{ target: 'fire', amount: BLOW, base: BLOW }],
    ]);
    table.idle();
    expect([table.hp('hero'), table.hp('fire')]).toEqual([HP - BLOW, HP - BLOW]);
  });

  it('follows the pattern round and round', () => {
    const table = arena([RAM]);
    const blows = [1, 2, 3, 4].map(() => damageTo(table.idle(), 'hero'));
    expect(blows).toEqual([0, 3 * BLOW, 0, 3 * BLOW]);
  });

  it('is out of step between twins', () => {
    const kinds = arena([RAM, RAM]).view.monsters.map(({ intent }) => intent?.kind);
    expect(kinds).toEqual(['wind-up', 'strike']);
  });

  it('can pick on whoever has the least HP', () => {
    const table = arena([BULLY]).setHp('fire', 50);
    table.idle();
    expect(table.monster()?.intent?.blows).toMatchObject([{ target: 'fire' }]);
  });

  it('dies with its monster', () => {
    const table = arena([BRUTE, STALKER]).setHp('m1', 1);
    expect(damageTo(table.wizard(cast('fire')), 'hero')).toBe(0);
  });

  it('passes to the wizard who is swapped in', () => {
    const table = arena([STALKER], { wizards: ['fire', 'ice'] });
    table.wizard({ type: 'swap', wizard: 'ice' });
    expect([table.hp('fire'), table.hp('ice')]).toEqual([HP, HP - BLOW]);
  });

  it('is not swollen by a curse laid earlier in the same round', () => {
    const table = arena([HEXER, BRUTE]);
    expect(damageTo(table.idle(), 'hero')).toBe(BLOW);
    expect(damageTo(table.idle(), 'hero')).toBeGreaterThan(BLOW);
  });
});

describe('staggering', () => {
  it.each([
    [6, 0],
    [5, 3 * BLOW],
  ])('adds up the round: 14 and %i more leave a blow of %i', (spell, blow) => {
    const table = arena([RAM]);
    table.idle();
    table.play(attack(), 9);
    expect(damageTo(table.play(cast('fire'), spell), 'hero')).toBe(blow);
  });

  it('a wind-up makes the monster wind up again', () => {
    const table = arena([RAM]);
    expect(only(table.play(attack(), 20), 'staggered')).toHaveLength(1);
    table.play(SKIP);
    expect(table.monster()?.intent?.kind).toBe('wind-up');
  });
});

describe('the battlefield', () => {
  it('gives one free round against a sleeping pack', () => {
    const table = arena([BRUTE], { ambush: true });
    expect([1, 2].map(() => damageTo(table.idle(), 'hero'))).toEqual([0, BLOW]);
  });

  it('in a corridor lets the last monster act only once another has died', () => {
    const table = arena([BRUTE, BRUTE, STALKER], { reach: 2 });
    expect(damageTo(table.idle(), 'fire')).toBe(0);
    table.setHp('m1', 1).wizard(cast('fire'));
    expect(damageTo(table.idle(), 'fire')).toBe(BLOW);
  });
});

it.each([
  [2, ['idle', 'idle']],
  [3, ['strike', 'idle', 'idle']],
])('a sleeping pack of %i in the standard Descent shows %j', (size, kinds) => {
  const { view } = arena(Array(size).fill(BRUTE), { heroClass: 'knight', ambush: true });
  expect(view.monsters.map(({ intent }) => intent.kind)).toEqual(kinds);
});
