import { describe, expect, it } from 'vitest';
import { makeBot } from '../../src/bots/registry';
import { startGame } from '../../src/game/game';
import { applyMods } from '../../src/mods/apply';
import { catalogueOf } from '../../src/mods/catalogue';
import { sideEffectsIn, whyUnmet } from '../../src/mods/changes';
import { thingsIn } from '../../src/mods/format';
import { BadMods } from '../../src/mods/mistakes';
import { playFrom } from '../../src/mods/showcase';
import { modded, moddedSetup, NEWT, showcaseOf } from '../support/mods';
import { STANDARD_RULES } from '../support/rules';
import { scaled, STRESS_TIMEOUT } from '../support/stress';

const CATALOGUE = catalogueOf(STANDARD_RULES);
const dataOf = (ruleset: object) => JSON.parse(JSON.stringify({ ...ruleset, mods: [] }));

it("takes all of the game's own content, as `mod show` prints it, and makes the same game", () => {
  const { encounters, ...others } = JSON.parse(JSON.stringify(CATALOGUE));
  expect(dataOf(modded(others))).toEqual(dataOf(STANDARD_RULES));
  // An encounter that is written again goes to the end of its regions' lists.
  for (const [id, { packs, bosses }] of Object.entries(modded({ encounters }).regions)) {
    expect(packs.toSorted()).toEqual(STANDARD_RULES.regions[id].packs.toSorted());
    expect(bosses.toSorted()).toEqual(STANDARD_RULES.regions[id].bosses.toSorted());
  }
});

it('makes the same game in whatever order the mods are given', () => {
  const mods = ['a', 'b'].map((name) => ({ name, monsters: { [name]: NEWT } }));
  const [one, other] = [mods, mods.toReversed()].map((it) => applyMods(STANDARD_RULES, it));
  expect(JSON.stringify(one)).toBe(JSON.stringify(other));
});

describe('changing', () => {
  it('replaces the fields that are given, keeps the rest, and takes away one that is null', () => {
    const { armour, ...limpet } = STANDARD_RULES.monster('limpet');
    expect(armour).toBeGreaterThan(0);
    const ruleset = modded({ monsters: { limpet: { hpPercent: 300, armour: null } } });
    expect(ruleset.monster('limpet')).toEqual({ ...limpet, hpPercent: 300 });
  });

  it('puts a rung at the difficulty that it names, and otherwise at the top', () => {
    const rung = (name: string) => ({ name, modifiers: [{ stat: 'price', percent: 10 }] });
    const { ladder } = modded({ ladder: { a: rung('Top'), b: { ...rung('Low'), difficulty: 1 } } });
    const usual = STANDARD_RULES.ladder.map(({ name }) => name);
    expect(ladder.map(({ name }) => name)).toEqual(['Low', ...usual, 'Top']);
  });
});

describe('adding', () => {
  it('puts a pack or a boss in the regions that its encounter names', () => {
    const { regions } = modded({
      monsters: { newt: NEWT, king: { ...NEWT, boss: true } },
      encounters: {
        pair: { regions: ['caves'], monsters: ['newt', 'jackal'] },
        lair: { regions: ['caves'], monsters: ['king'] },
      },
    });
    const { packs, bosses } = STANDARD_RULES.regions.caves;
    expect(regions.caves.packs).toEqual([...packs, ['newt', 'jackal']]);
    expect(regions.caves.bosses).toEqual([...bosses, 'king']);
    expect(regions.halls).toEqual(STANDARD_RULES.regions.halls);
  });

  it('shows a captain on the stairs of its own floor, as an elite without a trait', () => {
    const ruleset = modded({
      monsters: { newt: { ...NEWT, captain: true } },
      encounters: { newts: { regions: ['crypt'], monsters: ['newt'] } },
    });
    const { entities } = showcaseOf(ruleset, { kind: 'monsters', id: 'newt' }).snapshot;
    expect(ruleset.floor(entities.floor.Floor.depth).captain).toBe(true);
    expect([entities.m1.Monster.kind, entities.m1.Elite]).toEqual(['newt', {}]);
    expect(whyUnmet(STANDARD_RULES, ruleset, { kind: 'encounters', id: 'newts' })).toBeNull();
  });

  it('notices a captain in an act that has no floor for one', () => {
    const ruleset = modded({
      encounters: { late: { regions: ['sanctum'], monsters: ['ferryman'] } },
    });
    expect(whyUnmet(STANDARD_RULES, ruleset, { kind: 'encounters', id: 'late' })).toMatch(
      /no captain/,
    );
  });

  it("refuses a region whose only pack is a captain's", () => {
    const bog = { name: 'The Bog', act: 1, packs: [['ferryman']], bosses: ['broodmother'] };
    expect(() => modded({ regions: { bog } })).toThrow(/"bog" would have no pack/);
  });

  it('gives a run a region that it walks and fights in', () => {
    const ruleset = modded({
      monsters: { newt: NEWT },
      regions: {
        ...{ halls: null, caves: null, garden: null },
        bog: { name: 'The Bog', act: 1, packs: [['newt']], bosses: ['broodmother'] },
      },
    });
    const game = startGame(moddedSetup(ruleset), ruleset);
    const bot = makeBot('descent', 'naive', { seed: 'oak' });
    while (game.frame().view.scene !== 'battle') game.submit(bot(game));
    const { theme, monsters } = game.frame().view;
    expect([theme, ...new Set(monsters.map(({ kind }) => kind))]).toEqual(['bog', 'newt']);
  });

  it('notices a monster that no run would meet', () => {
    const thing = { kind: 'monsters', id: 'newt' } as const;
    const encounters = { one: { regions: ['caves'], monsters: ['newt'] } };
    const monsters = { newt: NEWT };
    expect(whyUnmet(STANDARD_RULES, modded({ monsters }), thing)).toMatch(/no encounter has it/);
    expect(whyUnmet(STANDARD_RULES, modded({ monsters, encounters }), thing)).toBeNull();
  });
});

describe('removing', () => {
  it("takes a class's techniques and relics along", () => {
    const ruleset = modded({ classes: { gambler: null } });
    expect(JSON.stringify(dataOf(ruleset))).not.toContain('"gambler"');
    expect(sideEffectsIn(STANDARD_RULES, ruleset)).toContainEqual({
      kind: 'techniques',
      id: STANDARD_RULES.heroClass('gambler').technique,
      how: 'removes',
    });
  });

  it('takes a status out of the moves that gave it, and leaves their monsters', () => {
    const ruleset = modded({ statuses: { burden: null } });
    expect(ruleset.monster('limpet').moves).toMatchObject([{ name: 'clamps on', effects: [] }]);
  });

  it('works for any entry but those that a Descent needs', { timeout: STRESS_TIMEOUT }, () => {
    const every = Math.ceil(700 / scaled(6));
    for (const { kind, id } of thingsIn(CATALOGUE).filter((_, index) => index % every === 0)) {
      try {
        const ruleset = modded({ [kind]: { [id]: null } });
        expect(catalogueOf(ruleset)[kind]).not.toHaveProperty([id]);
        const [first] = Object.keys(ruleset.classes);
        const start = showcaseOf(ruleset, { kind: 'classes', id: first });
        expect(playFrom(start, ruleset).frame().view.scene).toBe('battle');
      } catch (error) {
        if (!(error instanceof BadMods)) throw error;
        expect(error.message).toMatch(
          /can be changed, but not removed|would have no (region|boss)/,
        );
      }
    }
  });
});
