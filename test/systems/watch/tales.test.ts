import { describe, expect, it } from 'vitest';
import type { Tale } from '../../../src/content/schema/world';
import { ELEMENTS } from '../../../src/core/elements';
import { everyRoll } from '../../support/dice';
import { faultsOf } from '../../support/invariants';
import { STANDARD_RULES } from '../../support/rules';
import { only, type Table } from '../../support/table';
import { clearOffers, travel, watched, watchWith } from '../../support/watch';

const outcome = (fields = {}) => ({ text: '', effects: [], ...fields });
const tale = (...options): Tale => ({
  name: 'Tale',
  text: '',
  isSequel: true,
  options: [
    { label: '', outcome: outcome() },
    ...options.map((it) => ({ label: '', outcome: outcome(), ...it })),
  ],
});
const test = (of: string, against: number) => ({
  test: { of, against, failure: outcome({ effects: [{ do: 'gold', amount: 1 }] }) },
});

const ruleset = watchWith({
  tales: {
    trials: tale(test('strength', 16), test('agility', 99), test('fire', 14)),
    tolls: tale(
      { needs: { gold: 5, item: 'fire-bomb' } },
      { needs: { class: 'gambler' } },
      test('ice', 1),
    ),
    debt: tale(
      { outcome: outcome({ sequel: 'tolls' }) },
      { outcome: outcome({ sequel: 'trials' }) },
    ),
  },
});

const answer = (option: number) => ({ type: 'answer', option }) as const;
const taleThing = (what: string) => ({ Thing: { kind: 'tale', what, gold: 0 } });

function atTale(what: string, setting = {}) {
  const table = watched(['@T>U'], {
    ruleset,
    legend: { T: taleThing(what), U: taleThing(what) },
    ...setting,
  });
  table.play(travel('T'));
  return table;
}

function goDown(table: Table) {
  table.set('hero', 'Descending', {});
  if (table.view.scene === 'stairs') table.play({ type: 'take-stairs', way: 0 });
  return table.view.tale;
}

it('a test passes exactly as often as it says, and a failure has its own outcome', () => {
  const table = atTale('trials', { level: 4 });
  expect(table.view.tests).toEqual([
    null,
    { bonus: 5, chance: 0.5 },
    { bonus: 5, chance: 0 },
    { bonus: 12, chance: 0.95 },
  ]);
  for (const option of [1, 3]) {
    const passes = everyRoll(() => {
      const fork = table.fork();
      const [{ passed }] = only(fork.play(answer(option)), 'answered');
      expect(fork.view.gold).toBe(passed ? 0 : 1);
      return passed;
    });
    expect(passes.filter(Boolean).length / passes.length).toBe(table.view.tests[option].chance);
  }
});

it('an option is open only to a party that has what it needs, which is then given up', () => {
  expect(atTale('tolls', { gold: 4, items: { 'fire-bomb': 1 } }).offered('answer')).toEqual([
    answer(0),
  ]);
  const table = atTale('tolls', {
    gold: 5,
    items: { 'fire-bomb': 1 },
    heroClass: 'gambler',
    wizards: ['ice'],
  });
  expect(table.offered('answer')).toHaveLength(4);
  table.play(answer(1));
  expect([table.view.gold, table.view.items, table.entity('T')]).toEqual([0, {}, undefined]);
});

describe('a sequel', () => {
  it('meets the party two floors down, and a second one waits for the floor after', () => {
    const table = atTale('debt');
    table.play(answer(1));
    table.play(travel('U'));
    table.play(answer(2));
    const met = [2, 3, 4, 5].map(() => {
      const sequel = goDown(table);
      if (sequel) table.play(answer(0));
      return sequel;
    });
    expect(met).toEqual([undefined, 'tolls', 'trials', undefined]);
  });

  it('is kept from the inspector until it comes', () => {
    const table = atTale('debt');
    table.play(answer(1));
    const run = table.game.entities().find(({ id }) => id === 'run');
    expect(run.components).toMatchObject({ Sequels: 'secret', Route: { ways: table.view.route } });
  });

  it('comes on the last floor, if there is none two down', () => {
    const table = atTale('debt', { depth: ruleset.floors.length - 1 });
    table.play(answer(1));
    expect(goDown(table)).toBe('tolls');
  });
});

it('every option of every tale can be played to either end, and leads back to the map', () => {
  for (const [id, { options }] of Object.entries(STANDARD_RULES.tales)) {
    options.forEach(({ needs = {}, test }, option) => {
      const start = atTale(id, {
        heroClass: needs.class ?? 'knight',
        wizards: [...ELEMENTS],
        relics: needs.relic ? [needs.relic] : [],
        items: needs.item ? { [needs.item]: 1 } : {},
        gold: needs.gold,
      });
      for (const faces of test ? [[1], [20]] : [[]]) {
        const table = test ? start.fork() : start;
        table.play(answer(option), ...faces);
        expect(faultsOf(table.frame), id).toEqual([]);
        clearOffers(table);
        expect(table.view.scene, id).toBe('map');
      }
    });
  }
});
