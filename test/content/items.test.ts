import { describe, expect, it } from 'vitest';
import { kindNamed, POST } from '../support/content';
import { arena, floor, move, use } from '../support/descent';
import { expectEffects } from '../support/effects';
import { CLASSIC_RULES } from '../support/rules';
import type { Table } from '../support/table';

const DEPTH = 7;
const STRANGER = kindNamed('stranger', { family: 'oozes' });
const PARTY = { depth: DEPTH, hero: ['hero'], self: ['hero'], party: ['hero', 'fire', 'ice'] };

function wearOut<T extends Table<unknown>>(table: T) {
  for (const id of PARTY.party) table.setHp(id, 100);
  for (const id of ['hero', 'fire']) table.set(id, 'Statuses', { silenced: 1 });
  return table.set('hero', 'Stamina', { current: 10 });
}

it('has at least 16 consumables', () => {
  expect(Object.keys(CLASSIC_RULES.items).length).toBeGreaterThanOrEqual(16);
});

describe.each(Object.entries(CLASSIC_RULES.items))(
  '%s',
  (id, { usable, target: pick, effects }) => {
    const party = { depth: DEPTH, items: { [id]: 2 }, wizards: ['fire' as const, 'ice' as const] };
    const target = pick && { monster: 'm2', ally: 'ice' }[pick];
    const cast = { ...PARTY, target: target ? [target] : [] };

    it(usable === 'map' ? 'is not for battle' : 'works in battle, for one turn', () => {
      const table = wearOut(arena([POST, STRANGER], { ...party, armour: 5 }));
      if (usable === 'map') return expect(table.offered('use')).toEqual([]);
      const field = { field: ['hero', 'fire'], wizard: ['fire'], monsters: ['m1', 'm2'] };
      expectEffects(table.play(use(id, target)), effects, { ...cast, ...field });
      expect(table.view.items).toEqual({ [id]: 1 });
      expect(table.view.phase).not.toBe('hero');
    });

    it(usable === 'battle' ? 'is not for the map' : 'works on the map', () => {
      const table = wearOut(floor(['@'], party));
      if (usable === 'battle') return expect(table.offered('use')).toEqual([]);
      expectEffects(table.play(use(id, target)), effects, { ...cast, field: ['hero'] });
      table.play(use(id, target));
      expect([table.view.items, table.offered('use')]).toEqual([{}, []]);
    });
  },
);

it.each(Object.entries(CLASSIC_RULES.traps))('the %s trap works', (what, { effects }) => {
  const legend = { '^': { Thing: { kind: 'trap' as const, what, gold: 0 } } };
  const table = floor(['@^'], { depth: DEPTH, wizards: ['fire', 'ice'], legend });
  expectEffects(table.play(move('e')), effects, PARTY);
});
