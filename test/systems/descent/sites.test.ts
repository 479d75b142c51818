import { describe, expect, it } from 'vitest';
import { attack, floor, HP, move, OFFER, pack, type Setting } from '../../support/descent';
import { CLASSIC_RULES } from '../../support/rules';
import { only } from '../../support/table';

const LEAVE = { type: 'leave' } as const;

function visit(site: string, setting?: Setting) {
  const table = floor([`@${site}`], setting);
  table.play(move('e'));
  return table;
}

it('a captive joins at the level of the first wizard', () => {
  const { view } = visit('W', { level: 3 });
  expect(view).toMatchObject({ captive: null, things: [], wizards: [{}, { id: 'ice', level: 3 }] });
});

describe('relics', () => {
  it('are taken one of three from an altar, which is then spent', () => {
    const table = visit('A');
    expect(table.view).toMatchObject({ scene: 'relic-choice', offer: OFFER });
    table.play({ type: 'take-relic', relic: OFFER[1] });
    expect(table.view).toMatchObject({ scene: 'map', relics: [OFFER[1]], things: [] });
  });

  it('are offered, with its gold, once their guard is beaten', () => {
    const table = visit('P', {
      legend: { P: { ...pack({ rank: 'elite' }, 9), Offer: { relics: OFFER } } },
    });
    expect(table.view).toMatchObject({ monsters: [{ elite: true }] });
    table.setHp('m1', 1).play(attack(), 20);
    expect(table.view).toMatchObject({ scene: 'relic-choice', offer: OFFER, gold: 9 });
  });
});

describe('the merchant', () => {
  it.each([
    [19, 0],
    [20, 1],
    [100, 2],
  ])('offers a party with %i gold %i wares', (gold, wares) => {
    expect(visit('S', { gold }).offered('buy')).toHaveLength(wares);
  });

  it('sells each ware once, and remembers it', () => {
    const table = visit('S', { gold: 150 });
    table.play({ type: 'buy', ware: 0 });
    table.play(LEAVE);
    table.play({ type: 'travel', target: 'S' });
    expect(table.offered('buy')).toEqual([{ type: 'buy', ware: 1 }]);
    table.play({ type: 'buy', ware: 1 });
    expect(table.view).toMatchObject({ gold: 30, items: { 'fire-bomb': 1 }, relics: ['catalyst'] });
  });
});

describe('a campfire', () => {
  const camp = () =>
    visit('C', { wizards: ['fire', 'ice', 'radiant'] })
      .setHp('hero', 1)
      .set('hero', 'Stamina', { current: 0 })
      .setHp('fire', 1)
      .setHp('ice', 0)
      .set('radiant', 'Level', { level: 5 });

  it('offers to train those who can still learn, and to raise the fallen', () => {
    expect([...camp().offered('camp-train'), ...camp().offered('camp-raise')]).toEqual([
      { type: 'camp-train', wizard: 'fire' },
      { type: 'camp-raise', wizard: 'ice' },
    ]);
  });

  it.each([
    [
      { type: 'camp-rest' },
      {
        hero: { hp: 1 + (HP * CLASSIC_RULES.descent.campRest.hero) / 100, stamina: 25 },
        wizards: [{ hp: 1 + (HP * CLASSIC_RULES.descent.campRest.wizards) / 100 }, { hp: 0 }, {}],
      },
    ],
    [
      { type: 'camp-train', wizard: 'fire' },
      { hero: { hp: 1 }, wizards: [{ level: 5 }, {}, {}] },
    ],
    [
      { type: 'camp-raise', wizard: 'ice' },
      { hero: { hp: 1 }, wizards: [{}, { hp: HP }, {}] },
    ],
  ] as const)('is spent by %j', (action, after) => {
    const table = camp();
    table.play(action);
    expect(table.view).toMatchObject({ ...after, scene: 'map', things: [] });
  });

  it('can be left for later', () => {
    const table = camp();
    table.play(LEAVE);
    expect(table.view.things).toMatchObject([{ kind: 'campfire' }]);
  });
});

describe('the rival', () => {
  const STAKE = 2 * CLASSIC_RULES.descent.rival.stakePerFloor;

  function challenge(setting?: Setting) {
    const table = visit('R', { depth: 2, gold: 100, ...setting }).setHp('hero', 3);
    table.play({ type: 'accept' });
    return table;
  }

  it('never asks a higher stake than the party has', () => {
    expect(visit('R', { depth: 2, gold: 100 }).view).toMatchObject({
      scene: 'challenge',
      stake: STAKE,
    });
    expect(visit('R', { depth: 2, gold: 4 }).view).toMatchObject({ stake: 4 });
  });

  it("duels at fresh health, by the Duel's rules, which no relic bends", () => {
    const table = challenge({ relics: ['loaded-die'] }).set('b', 'SealedMove', { move: 'attack' });
    expect(table.frame.seat).toBe('player');
    expect(table.view).toMatchObject({ scene: 'duel', heroes: [{ health: 50, stamina: 25 }, {}] });
    expect(only(table.play({ type: 'attack' }, 1, 1), 'damage')[0].amount).toBe(6);
  });

  it.each([
    ['won', 20, { gold: 100 + STAKE, items: { 'fire-bomb': 1 } }],
    ['lost', 1, { gold: 100 - STAKE, items: {} }],
    ['drawn', 6, { gold: 100, items: {} }],
  ])(
    'leaves after a Duel that is %s, and the hero is none the worse',
    (result, face, { gold, items }) => {
      const table = challenge()
        .setHp('a', 1)
        .setHp('b', 1)
        .set('b', 'SealedMove', { move: 'attack' });
      const events = table.play({ type: 'attack' }, face, 10);
      expect(only(events, 'duel-settled')).toMatchObject([{ result }]);
      expect(table.view).toMatchObject({
        scene: 'map',
        gold,
        hero: { hp: 3, stamina: 25 },
        things: [],
      });
      expect(table.view.items).toEqual(items);
    },
  );
});
