import { expect, it } from 'vitest';
import { comparisonsOf } from '../../src/bots/mods/comparisons';
import { pairedDifference } from '../../src/bots/mods/pairs';
import { Random } from '../../src/core/random';
import { modded, NEWT } from '../support/mods';
import { STANDARD_RULES } from '../support/rules';

it('has an interval that holds the true difference in about 95% of experiments', () => {
  const random = Random.stream('oak', 'pairs');
  const experiments = Array.from({ length: 1000 }, () => {
    // Of a hundred seeds, 50 are won either way, 20 only by the first arm and 5 only by the second.
    const seeds = Array.from({ length: 30 }, () => random.between(0, 99));
    const first = seeds.map((it) => it < 70);
    return pairedDifference(
      first,
      seeds.map((it) => it < 50 || it >= 95),
    ).interval;
  });
  const held = experiments.filter(([low, high]) => low <= 0.15 && 0.15 <= high).length;
  expect(held).toBeGreaterThan(920);
  expect(held).toBeLessThan(985);
});

it('compares each entry with the same game without it', () => {
  const ruleset = modded({
    relics: { pebble: { name: 'Pebble', modifiers: [{ stat: 'block', add: 1 }] } },
    monsters: { newt: NEWT, jackal: { hpPercent: 777 } },
    encounters: { pair: { regions: ['caves'], monsters: ['newt', 'newt'] } },
    ladder: { toll: { name: 'Toll', modifiers: [{ stat: 'price', percent: 10 }] } },
  });
  const comparisons = comparisonsOf(STANDARD_RULES, ruleset);
  const sides = (id: string | undefined, look: (arm: never) => unknown) =>
    comparisons.find(({ change }) => change?.id === id).arms.map(look);
  const hasNewts = ({ ruleset: { regions } }) => regions.caves.packs.flat().includes('newt');

  expect(sides(undefined, ({ ruleset }) => ruleset.mods.length)).toEqual([1, 0]);
  expect(sides('pebble', ({ gift }) => gift?.id)).toEqual(['pebble', undefined]);
  expect(sides('newt', hasNewts)).toEqual([true, false]);
  expect(sides('pair', hasNewts)).toEqual([true, false]);
  expect(sides('pair', ({ ruleset }) => ruleset.regions.halls)).toEqual([undefined, undefined]);
  expect(sides('jackal', ({ ruleset }) => ruleset.monster('jackal').hpPercent)).toEqual([
    777,
    STANDARD_RULES.monster('jackal').hpPercent,
  ]);
  expect(
    sides('toll', ({ ruleset, party }) => ruleset.ladder.slice(0, party.difficulty ?? 0)),
  ).toMatchObject([[{ name: 'Toll' }], []]);
});
