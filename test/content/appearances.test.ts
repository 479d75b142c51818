import { describe, expect, it } from 'vitest';
import { DESCENT_KINDS } from '../support/content';
import { floorsOf, thingsOf } from '../support/floors';
import { CLASSIC_RULES } from '../support/rules';

describe('within 40 seeds', () => {
  const floors = Array.from({ length: 40 }, (_, seed) => floorsOf(`appearance-${seed}`)).flat();
  const things = floors.flatMap(thingsOf);
  const lying = (kind: string) =>
    things.flatMap(({ Thing }) => (Thing?.kind === kind ? Thing.what : []));
  const inPacks = things.flatMap(({ Pack }) => Pack?.monsters ?? []);
  const summoned = [...new Set(inPacks)].flatMap((id) => {
    const { moves, phases = [], triggers = [] } = DESCENT_KINDS[id];
    return [...moves, ...phases, ...phases.flatMap((phase) => phase.moves), ...triggers]
      .flatMap(({ effects }) => effects)
      .flatMap((effect) => (effect.do === 'summon' ? effect.kind : []));
  });

  it.each([
    ['monster', DESCENT_KINDS, [...inPacks, ...summoned]],
    ['consumable', CLASSIC_RULES.items, lying('item')],
    ['relic', CLASSIC_RULES.relics, things.flatMap(({ Offer }) => Offer?.relics ?? [])],
    ['trap', CLASSIC_RULES.traps, lying('trap')],
    ['theme', CLASSIC_RULES.themes, floors.map(({ entities }) => entities.floor.Floor?.theme)],
  ])('every %s turns up, and nothing that the table lacks', (_, table, found) => {
    expect(new Set(found)).toEqual(new Set(Object.keys(table)));
  });
});

it.each([
  ['monster', DESCENT_KINDS],
  ['consumable', CLASSIC_RULES.items],
  ['relic', CLASSIC_RULES.relics],
  ['trap', CLASSIC_RULES.traps],
])('every %s has a name of its own, a glyph and a line of flavour', (_, table) => {
  const entries: { name: string; glyph: string; flavour: string }[] = Object.values(table);
  expect(new Set(entries.map(({ name }) => name)).size).toBe(entries.length);
  expect(entries.filter(({ glyph, flavour }) => !/^[!-~]$/.test(glyph) || !flavour)).toEqual([]);
});
