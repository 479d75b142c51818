import { describe, expect, it } from 'vitest';
import { entityOf } from '../../src/components/world';
import type { Aim, Effect } from '../../src/content/vocabulary/effects';
import { applyEffects } from '../../src/systems/effects';
import { POST } from '../support/content';
import { arena, floor, HP, pack } from '../support/descent';
import type { Table } from '../support/table';

const scene = () =>
  arena([POST, POST, POST], { wizards: ['fire', 'ice'], depth: 5, armour: 4, gold: 10 });

function apply<T extends Table<unknown>>(table: T, ...effects: Effect[]) {
  return table.edit((world) => {
    const cause = world.byId.has('m1') && {
      owner: entityOf(world, 'm1'),
      target: entityOf(world, 'm2'),
    };
    applyEffects(world, effects, cause || {});
  });
}

describe('an effect', () => {
  it.each<[Aim, string]>([
    ['self', 'm1'],
    ['target', 'm2'],
    ['hero', 'hero'],
    ['wizard', 'fire'],
    ['field', 'hero fire'],
    ['party', 'hero fire ice'],
    ['monsters', 'm1 m2 m3'],
    ['others', 'm3'],
  ])('aimed at %s lands on %s', (to, victims) => {
    const table = apply(scene(), { do: 'damage', to, amount: 1 });
    const hurt = ['hero', 'fire', 'ice', 'm1', 'm2', 'm3'].filter((id) => table.hp(id) === HP - 1);
    expect(hurt.join(' ')).toBe(victims);
  });

  it('grows with the depth', () => {
    expect(apply(scene(), { do: 'damage', to: 'hero', amount: 2, perFloor: 0.6 }).hp('hero')).toBe(
      HP - 5,
    );
  });

  it('heals by an amount or by a share, never past the maximum, and never the fallen', () => {
    const table = scene()
      .setHp('hero', 10)
      .setHp('fire', HP - 1)
      .setHp('ice', 0);
    apply(table, { do: 'heal', to: 'party', amount: 7 }, { do: 'mend', to: 'party', percent: 10 });
    expect(['hero', 'fire', 'ice'].map((id) => table.hp(id))).toEqual([17 + HP / 10, HP, 0]);
  });

  it('cleanses marks and harm, and leaves what helps', () => {
    const table = apply(
      scene(),
      { do: 'mark', to: 'monsters', element: 'ice' },
      { do: 'status', to: 'self', status: 'poison', amount: 2 },
      { do: 'status', to: 'self', status: 'ward', amount: 3 },
      { do: 'cleanse', to: 'self' },
    );
    expect(table.view.monsters.map(({ mark }) => mark)).toEqual([null, 'ice', 'ice']);
    expect(table.statuses('m1')).toEqual({ ward: 3 });
  });

  it.each([
    [2, { armour: 6, slots: 5, stamina: 25, gold: 12 }],
    [-2, { armour: 2, slots: 1, stamina: 23, gold: 8 }],
    [-99, { armour: 0, slots: 0, stamina: 0, gold: 0 }],
  ])('changes armour, slots, stamina and gold by %i, within their bounds', (amount, expected) => {
    const { monsters, wizards, hero, gold } = apply(
      scene(),
      { do: 'armour', to: 'self', amount },
      { do: 'slots', to: 'wizard', amount },
      { do: 'stamina', amount },
      { do: 'gold', amount },
    ).view;
    const { armour } = monsters[0];
    expect({ armour, slots: wizards[0].slots[2], stamina: hero.stamina, gold }).toEqual(expected);
  });

  it('steals gold that a slain thief gives back, and one that leaves does not', () => {
    const table = apply(scene(), { do: 'gold', amount: -6 });
    expect(apply(table.fork(), { do: 'leave' }).view).toMatchObject({ gold: 4 });
    table.setHp('m1', 1).play({ type: 'hero-attack', target: 'm1' });
    expect(table.view.gold).toBe(10);
  });

  it('makes the hero grow, adds revives and teaches weaknesses', () => {
    const { view } = apply(
      scene(),
      { do: 'grow', stat: 'health', amount: 3 },
      { do: 'grow', stat: 'agility', amount: 1 },
      { do: 'revives', amount: 2 },
      { do: 'learn', to: 'self' },
    );
    expect(view).toMatchObject({ revives: 2, hero: { hp: HP + 3, maxHp: HP + 3, agility: 6 } });
    expect(view.monsters[0]).toMatchObject({ vulnerability: 'none', resistance: 'none' });
  });

  it('reveals the map and its loot, but not its packs', () => {
    const { view } = apply(floor(['@+.P.!']), { do: 'reveal-map' });
    expect(view.map[1]).toBe('#.+....#');
    expect(view.things.map(({ kind }) => kind)).toEqual(['item']);
  });

  it.each([
    ['lull-packs', 'asleep'],
    ['wake-packs', 'hunting'],
  ] as const)('%s leaves every pack %s, except guards', (effect, state) => {
    const table = apply(floor(['@+PQ'], { legend: { Q: pack({ state: 'wandering' }) } }), {
      do: effect,
    });
    expect(['P', 'Q'].map((id) => table.entity(id).Pack?.state)).toEqual(['guarding', state]);
  });
});
