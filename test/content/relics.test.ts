import { describe, expect, it } from 'vitest';
import type { Modifier, PartyMoment, Stat } from '../../src/content/vocabulary/passives';
import type { GameEvent } from '../../src/core/events';
import { keysOf } from '../../src/core/lists';
import { cast, SKIP } from '../support/campaign';
import { BRUTE } from '../support/content';
import {
  arena,
  attack,
  defend,
  floor,
  move,
  pack,
  use,
  type Arena,
  type Encounter,
} from '../support/descent';
import { expectEffects } from '../support/effects';
import { CLASSIC_RULES } from '../support/rules';
import { damageTo, only } from '../support/table';

const DEPTH = 6;

function scene(relics: string[], encounter?: Encounter) {
  const party = { relics, depth: DEPTH, items: { thunderstone: 1 }, armour: 10 };
  const table = arena([BRUTE, BRUTE], { ...party, wizards: ['fire', 'ice'], ...encounter });
  for (const id of ['hero', 'fire', 'ice']) table.setHp(id, 100);
  return table.set('hero', 'Stamina', { current: 12 });
}

const marked = (table: Arena, element = 'radiant') => table.set('m1', 'Mark', { element });

const PROVOKE: Record<PartyMoment, (relics: string[]) => readonly GameEvent[]> = {
  'battle-start': (relics) => scene(relics).opening,
  attack: (relics) => scene(relics).play(attack(), 10),
  'high-roll': (relics) => scene(relics).play(attack(), CLASSIC_RULES.heroes.highRoll),
  defend: (relics) => scene(relics).play(defend(), 1),
  parry(relics) {
    const table = scene(relics);
    table.play(defend(), 20);
    return table.play(SKIP);
  },
  rest: (relics) => scene(relics).set('hero', 'Stamina', { current: 0 }).play(attack()),
  cast: (relics) => scene(relics).wizard(cast('fire', 2)),
  swap: (relics) => scene(relics).wizard({ type: 'swap', wizard: 'ice' }),
  check: (relics) => scene(relics).wizard({ type: 'check', wizard: 'fire', target: 'm1' }),
  reaction: (relics) => marked(scene(relics)).wizard(cast('fire')),
  kill: (relics) => scene(relics).setHp('m1', 1).play(attack(), 10),
  item: (relics) => scene(relics).play(use('thunderstone', 'm1')),
  victory: (relics) => scene(relics).setHp('m1', 1).setHp('m2', 0).play(attack(), 10),
  'new-floor'(relics) {
    const table = floor(['@>'], { relics, depth: DEPTH - 1, wizards: ['fire', 'ice'] });
    for (const id of ['hero', 'fire', 'ice']) table.setHp(id, 100);
    return table.play({ type: 'descend' });
  },
};

/** The moments that bringing one about cannot avoid. */
const ALSO: Partial<Record<PartyMoment, PartyMoment[]>> = {
  'high-roll': ['attack'],
  kill: ['attack'],
  victory: ['attack', 'kill'],
};

const firstHit = (events: readonly GameEvent[], cause: string) =>
  only(events, 'damage').find((hit) => hit.cause === cause)?.amount ?? 0;
const attackOf = (table: Arena, face = 20) => firstHit(table.play(attack(), face), 'attack');
const spellOf = (table: Arena, spell: 1 | 2) =>
  firstHit(table.wizard(cast('fire', spell), 5 * spell), 'spell');

function cost(relics: string[], action: ReturnType<typeof attack | typeof defend>) {
  const table = scene(relics);
  table.play(action, 1);
  return 12 - table.view.hero.stamina;
}

interface Gauge {
  measure(relics: string[], modifier: Modifier): number;
  change?(size: number, plain: number): number;
}

/** For each stat: something measured in play, and how far a modifier of some size should move it. */
const GAUGES: Partial<Record<Stat, Gauge>> = {
  attack: { measure: (relics) => attackOf(scene(relics)) },
  'attack-damage': {
    measure: (relics) => attackOf(marked(scene(relics))) - attackOf(scene(relics)),
  },
  pierce: { measure: (relics) => attackOf(scene(relics, { armour: 20 })) },
  'lowest-roll': {
    measure: (relics) => attackOf(scene(relics, { armour: 0 }), 1),
    change: (size) => size - 1,
  },
  'attack-cost': { measure: (relics) => cost(relics, attack()) },
  'defend-cost': { measure: (relics) => cost(relics, defend()) },
  block: { measure: (relics) => only(scene(relics).play(defend(), 20), 'move')[0].value },
  'spell-damage': {
    measure: (relics, { when }) =>
      when ? spellOf(scene(relics), 1) - spellOf(scene(relics), 2) : spellOf(scene(relics), 2),
  },
  marking: { measure: (relics) => only(scene(relics).wizard(cast('fire')), 'marked').length },
  slots: { measure: (relics) => scene(relics).view.wizards[0].slots[2] },
  'reaction-damage': {
    measure: (relics) => firstHit(marked(scene(relics)).wizard(cast('fire')), 'reaction'),
    change: (size, plain) => Math.floor((plain * size) / 100),
  },
  'ground-bonus': {
    measure: (relics) => spellOf(scene(relics, { ground: 'grass' }), 2),
    change: (size, plain) =>
      Math.floor((100 + CLASSIC_RULES.descent.groundBonusPercent + size) / 10) - plain,
  },
  'mark-damage': { measure: (relics) => damageTo(marked(scene(relics), 'ice').idle(), 'm1') },
  'wake-chance': {
    measure(relics) {
      const table = floor(['@.P'], { relics, legend: { P: pack({ state: 'asleep' }) } });
      for (let turn = 0; turn < 100 && table.view.scene === 'map'; turn++)
        table.play({ type: 'wait' });
      return Number(table.view.scene === 'map');
    },
    change: (size) => Number(size === -100),
  },
  price: {
    measure(relics) {
      const table = floor(['@S'], { relics, gold: 100 });
      table.play(move('e'));
      table.play({ type: 'buy', ware: 1 });
      return table.view.gold;
    },
    change: (size) => -size,
  },
};

it('has at least 24 relics, and each does something', () => {
  expect(Object.keys(CLASSIC_RULES.relics).length).toBeGreaterThanOrEqual(24);
  expect(
    Object.values(CLASSIC_RULES.relics).filter(
      ({ modifiers, triggers }) => !modifiers && !triggers,
    ),
  ).toEqual([]);
});

describe.each(Object.entries(CLASSIC_RULES.relics))(
  '%s',
  (id, { modifiers = [], triggers = [] }) => {
    for (const modifier of modifiers) {
      it(`changes ${modifier.stat}`, () => {
        const { measure, change = (size) => size } = GAUGES[modifier.stat];
        const plain = measure([], modifier);
        expect(measure([id], modifier) - plain).toBe(
          change(modifier.add ?? modifier.percent, plain),
        );
      });
    }

    for (const { on, effects } of triggers) {
      it(`is set off by "${on}"`, () => {
        const wizard = on === 'swap' ? 'ice' : 'fire';
        expectEffects(PROVOKE[on]([id]), effects, {
          depth: DEPTH,
          target: ['m1'],
          others: ['m2'],
          monsters: on === 'kill' ? ['m2'] : ['m1', 'm2'],
          hero: ['hero'],
          wizard: [wizard],
          field: ['hero', wizard],
          party: ['hero', 'fire', 'ice'],
        });
      });
    }
  },
);

it.each(keysOf(PROVOKE))('"%s" sets off no relic that waits for something else', (moment) => {
  const expected = [moment, ...(ALSO[moment] ?? [])];
  const others = Object.keys(CLASSIC_RULES.relics).filter((id) =>
    CLASSIC_RULES.relics[id].triggers?.every(({ on }) => !expected.includes(on)),
  );
  expect(only(PROVOKE[moment](others), 'relic-fired')).toEqual([]);
});
