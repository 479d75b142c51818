import { describe, expect, it } from 'vitest';
import { ELEMENTS } from '../../../src/core/elements';
import { startGame } from '../../../src/game/game';
import type { HeroChoiceView } from '../../../src/game/views';
import { enterFloor } from '../../../src/systems/descent/floors';
import { dealWeaknesses } from '../../../src/systems/weaknesses';
import { attack, floor, move, newDescent, pack } from '../../support/descent';
import { floorsOf, thingsOf } from '../../support/floors';
import { CLASSIC_RULES } from '../../support/rules';
import { setupOf, Table } from '../../support/table';

describe('a floor', () => {
  it('is the same however it was reached', () => {
    const arrive = (hero: number, tactics: 'hurry' | 'linger') => {
      const table = new Table(startGame(setupOf('descent', 'two ways'), CLASSIC_RULES));
      table.play({ type: 'pick-hero', hero });
      table
        .set('hero', 'Health', { current: 9999, max: 9999 })
        .set('hero', 'Attributes', { strength: 99 });
      const order = tactics === 'hurry' ? ['descend', 'explore'] : ['explore', 'travel', 'descend'];
      const wishes = [
        'take-relic',
        'camp-rest',
        'accept',
        'attack',
        'hero-attack',
        'cast',
        'deploy',
        'decline',
        'leave',
      ];
      const visited = new Set<string>();
      while (table.entity('floor').Floor?.depth !== 3) {
        const fresh = table.frame.actions.filter((action) => !visited.has(JSON.stringify(action)));
        const [action] = [...wishes, ...order].flatMap((type) =>
          fresh.filter((each) => each.type === type),
        );
        if (action.type === 'travel') visited.add(JSON.stringify(action));
        table.play(action);
      }
      return table;
    };
    const [hurried, lingered] = [arrive(0, 'hurry'), arrive(2, 'linger')];
    const contents = (table: Table) => [
      table.entity('floor').Floor,
      table.entity('hero').Position,
      thingsOf(table.game.snapshot()).map((thing) => ({
        ...thing,
        Identity: thing.Identity?.name,
      })),
    ];
    expect(lingered.entity('run').Dice).not.toEqual(hurried.entity('run').Dice);
    expect(lingered.entity('run').Satchel).not.toEqual(hurried.entity('run').Satchel);
    expect(contents(lingered)).toEqual(contents(hurried));
  });

  it('changes with the seed, but not with its letter case', () => {
    const terrain = (seed: string) => newDescent(seed).entity('floor').Floor?.terrain;
    expect(terrain(' OAK ')).toEqual(terrain('oak'));
    expect(terrain('elm')).not.toEqual(terrain('oak'));
  });

  it('leaves nothing of the last one behind', () => {
    const table = floor(['@P!']).edit((world) => enterFloor(world, 2));
    expect([table.entity('P'), table.entity('!')]).toEqual([undefined, undefined]);
  });
});

describe('a run', () => {
  const floors = floorsOf('oak');
  const depthsWith = (test: (thing: ReturnType<typeof thingsOf>[number]) => boolean) =>
    floors.flatMap((snapshot, index) => (thingsOf(snapshot).some(test) ? [index + 1] : []));

  it('begins with a choice of three rolled heroes, and the fire wizard', () => {
    const table = new Table<HeroChoiceView>(startGame(setupOf('descent', 'oak'), CLASSIC_RULES));
    const { candidates } = table.view;
    const { strength, agility, item } = candidates[1];
    table.play({ type: 'pick-hero', hero: 1 });
    expect(candidates).toHaveLength(3);
    expect(table.view).toMatchObject({
      hero: { strength, agility },
      wizards: [{ id: 'fire' }],
      items: { [item]: 1 },
    });
  });

  it('has captives on floors 2 to 4, and bosses on floors 4, 8 and 11', () => {
    expect(ELEMENTS.map((element) => depthsWith(({ Thing }) => Thing?.what === element))).toEqual([
      [],
      [2],
      [3],
      [4],
    ]);
    expect(depthsWith(({ Pack }) => Pack?.rank === 'boss')).toEqual([4, 8, 11]);
  });

  it('always passes through at least four themes', () => {
    const certain = CLASSIC_RULES.floors.flatMap(({ themes }) =>
      themes.length === 1 ? themes : [],
    );
    expect(new Set(certain).size).toBeGreaterThanOrEqual(4);
  });

  it('offers relics in threes, and none twice', () => {
    const things = floors.flatMap(thingsOf);
    const offers = things.flatMap(({ Offer }) => (Offer ? [Offer.relics] : []));
    const sold = things.flatMap(
      ({ Shop }) => Shop?.wares.filter(({ kind }) => kind === 'relic') ?? [],
    );
    const all = [...offers.flat(), ...sold.map(({ id }) => id)];
    expect(new Set(offers.map((offer) => offer.length))).toEqual(new Set([3]));
    expect(new Set(all).size).toBe(all.length);
  });

  it('deals each family a vulnerability and a different resistance, anew for each seed', () => {
    const dealt = Object.values(dealWeaknesses(CLASSIC_RULES, 'oak'));
    expect(dealt.filter(({ vulnerability, resistance }) => vulnerability === resistance)).toEqual(
      [],
    );
    expect(new Set(dealt.map(({ vulnerability }) => vulnerability))).toEqual(new Set(ELEMENTS));
    expect(dealWeaknesses(CLASSIC_RULES, 'elm')).not.toEqual(dealWeaknesses(CLASSIC_RULES, 'oak'));
  });

  it('ends with every freed wizard on the field, even the fallen, and is won there', () => {
    const legend = { P: pack({ rank: 'boss' }) };
    const table = floor(['@P'], {
      depth: CLASSIC_RULES.floors.length,
      wizards: ['fire', 'ice'],
      legend,
    }).setHp('ice', 0);
    table.play(move('e'));
    expect(table.view.wizards.map(({ deployed, hp }) => deployed && hp > 0)).toEqual([true, true]);
    table.setHp('m1', 1).play(attack(), 20);
    expect(table.frame.outcome).toBe('won');
  });

  it('can be abandoned in the middle of a battle', () => {
    const table = floor(['@P']);
    table.play(move('e'));
    table.play({ type: 'abandon' });
    expect(table.frame).toMatchObject({
      outcome: 'lost',
      ending: { cause: 'abandoned' },
      actions: [],
    });
  });
});
