import { describe, expect, it } from 'vitest';
import { atLeast, attack as hit, damage, on, when } from '../../../src/content/shorthand';
import { relicDealer } from '../../../src/systems/descent/loot';
import { cast, SKIP } from '../../support/campaign';
import { POST, standardWith } from '../../support/content';
import { arena, attack, floor, technique, type Arena, type Party } from '../../support/descent';
import { STANDARD_RULES } from '../../support/rules';
import { only, worldOf } from '../../support/table';

const sting = on('attack', damage('target', 1));
const relicOf = (trigger) => ({ name: 'Test', glyph: '%', flavour: '', triggers: [trigger] });
const ruleset = standardWith({
  relics: {
    third: relicOf({ ...sting, every: 3 }),
    'each-round': relicOf({ ...sting, once: 'round' }),
    'each-battle': relicOf({ ...sting, once: 'battle' }),
    'second-each-battle': relicOf({ ...sting, every: 2, once: 'battle' }),
    'second-high': relicOf(when(atLeast('roll', 15), { ...sting, every: 2 })),
  },
  techniques: {
    twice: { ...STANDARD_RULES.move('challenge'), cost: { stamina: 1 }, effects: [hit(), hit()] },
  },
});

const holding = (relic: string) =>
  arena([POST], { heroClass: 'knight', techniques: ['twice'], relics: [relic], ruleset });

/** How often a relic fires in each round of the same move, on these faces. */
const firings = (table: Arena, action, faces: number[]) =>
  faces.map(
    (face) => only([...table.play(action, face), ...table.play(SKIP)], 'relic-fired').length,
  );

describe('a relic', () => {
  it('that counts fires every so many times, and shows how far it has got', () => {
    const table = holding('third');
    expect(firings(table, attack(), [9, 9, 9, 9])).toEqual([0, 0, 1, 0]);
    expect(table.view.counters).toEqual({ third: 1 });
  });

  it('keeps its count when the battle ends', () => {
    const table = holding('third').setHp('m1', 1);
    table.play(attack());
    expect(table.view).toMatchObject({ scene: 'draft', counters: { third: 1 } });
  });

  it('counts only the times that meet its condition', () => {
    expect(firings(holding('second-high'), attack(), [15, 14, 3, 20])).toEqual([0, 0, 0, 1]);
  });

  it('keeps a count that is complete while it cannot fire again', () => {
    const table = holding('second-each-battle');
    expect(firings(table, attack(), [9, 9, 9, 9])).toEqual([0, 1, 0, 0]);
    expect(table.view.counters).toEqual({ 'second-each-battle': 1 });
  });

  it.each([
    ['each-round', [1, 1]],
    ['each-battle', [1, 0]],
  ])('may be limited to once in %s', (relic, times) => {
    expect(firings(holding(relic), technique('twice', 'm1'), [9, 9])).toEqual(times);
  });
});

describe('the relics that are dealt', () => {
  function dealerFor(party: Party, seed = 'deal', depth = 1) {
    const table = floor(['@'], { heroClass: 'knight', wizards: ['fire', 'ice'], ...party });
    table.set('run', 'Run', { setup: { ...table.game.setup, seed } });
    return relicDealer(worldOf(table.set('run', 'Dealt', { relics: [] }).game), depth);
  }
  const rarityOf = (id: string) => STANDARD_RULES.relic(id).rarity;

  it("are a boss's own for a boss, and never those for anyone else", () => {
    expect(dealerFor({})(3, true).map(rarityOf)).toEqual(['boss', 'boss', 'boss']);
    expect(dealerFor({})(999).map(rarityOf)).not.toContain('boss');
  });

  it('leave out, on the last floor, those that pay only over many battles', () => {
    const [early, last] = [-1, 0].map((by) =>
      dealerFor({}, 'deal', ruleset.floors.length + by)(999),
    );
    expect(early.filter((id) => !last.includes(id))).toEqual(
      expect.arrayContaining(['guild-seal', 'trophy-belt']),
    );
    expect(last).toEqual(expect.arrayContaining(['war-horn', 'ox-heart']));
  });

  it('come up less often the rarer they are', () => {
    const dealt = Array.from({ length: 60 }, (_, seed) => dealerFor({}, `${seed}`)(10)).flat();
    const possible = dealerFor({})(999);
    const [common, uncommon, rare] = ['common', 'uncommon', 'rare'].map((rarity) => {
      const count = (ids: string[]) => ids.filter((id) => rarityOf(id) === rarity).length;
      return count(dealt) / count(possible);
    });
    expect([common > uncommon, uncommon > rare, rare > 0]).toEqual([true, true, true]);
  });

  it.each<[string, Party, Party]>([
    ['pavise', { heroClass: 'gambler' }, {}],
    ['dawn-chorus', {}, { wizards: ['radiant'] }],
    ['bellows', {}, { spells: ['kindling'] }],
    ['storm-cloak', { relics: ['iron-anchor'] }, {}],
    ['bandolier', { relics: ['vow-of-thrift'] }, {}],
    ['tower-strap', { relics: ['burnt-shield'] }, {}],
    [
      'spiked-buckler',
      { relics: ['burnt-shield'] },
      { relics: ['burnt-shield'], techniques: ['disarm'] },
    ],
    ['red-rag', { heroClass: 'berserker', techniques: ['gash'] }, { heroClass: 'berserker' }],
  ])('include %s only for a party that can use it', (relic, unable, able) => {
    const isDealt = (party: Party) => dealerFor(party)(999).includes(relic);
    expect([unable, able].map(isDealt)).toEqual([false, true]);
  });
});

it("a boss's relic has both a gift and a price", () => {
  const bosses = Object.values(STANDARD_RULES.relics).filter(({ rarity }) => rarity === 'boss');
  for (const { modifiers = [], triggers = [], prevents = [] } of bosses)
    expect([...modifiers, ...triggers, ...prevents].length).toBeGreaterThanOrEqual(2);
  const party = { heroClass: 'knight', wizards: ['fire', 'ice'], items: { 'fire-bomb': 1 } };
  const offered = (relics, type) =>
    arena([POST], { ...party, relics })
      .toWizard()
      .offered(type).length;
  expect([offered([], 'swap'), offered(['iron-anchor'], 'swap')]).toEqual([1, 0]);
  expect([offered([], 'use'), offered(['vow-of-thrift'], 'use')]).toEqual([1, 0]);
});

it("a kill by the round's last action can still earn the hero a turn", () => {
  const table = arena([POST, POST], { heroClass: 'knight', relics: ['hangmans-hood'] });
  table.setHp('m1', 1).wizard(cast('fire', 1));
  expect(table.view).toMatchObject({ round: 1, phase: 'hero' });
});

it('Marked Deck cannot feed Cash Out for ever', () => {
  const party = { heroClass: 'gambler', techniques: ['cash-out'], relics: ['marked-deck'] };
  const table = arena([POST], party);
  const cashOuts = () => table.offered('technique').filter((it) => it.technique === 'cash-out');
  let uses = 0;
  for (; cashOuts().length > 0; uses++) table.play(cashOuts()[0]);
  expect(uses).toBe(2);
});

it('a status that is spread by every hit of a sweep does not feed on itself', () => {
  const party = { heroClass: 'spellblade', techniques: ['crescent'], relics: ['ash-urn'] };
  const table = arena([POST, POST, POST], party).set('m1', 'Statuses', { blaze: 50 });
  table.hero(technique('crescent'), 10);
  const blazes = table.view.monsters.map(({ statuses }) => statuses.blaze);
  // Each of the three hits adds 1 on this floor.
  expect(blazes).toEqual([53, 53, 53]);
});

it('a move that rolls no d20 does not count as a low roll', () => {
  const party = {
    heroClass: 'gambler',
    techniques: ['cash-out', 'bluff'],
    relics: ['tab-at-the-bar'],
  };
  const table = arena([POST], party).set('hero', 'Statuses', { luck: 2 });
  const cashed = table.hero(technique('cash-out', 'm1'));
  const bluffed = table.set('hero', 'Statuses', { 'next-roll': 2 }).hero(technique('bluff'));
  expect([cashed, bluffed].map((events) => only(events, 'relic-fired').length)).toEqual([0, 1]);
});
