import { describe, expect, it } from 'vitest';
import { followLine } from '../../src/bots/master/lines';
import { makeBot } from '../../src/bots/registry';
import { give, perform, strike } from '../../src/content/shorthand';
import { BRUTE, kindNamed } from '../support/content';
import { arena, attack, HP, technique } from '../support/descent';
import { CLASSIC_RULES, STANDARD_RULES } from '../support/rules';

const waits = perform('idle', 'waits', []);
const whet = {
  ...STANDARD_RULES.move('challenge'),
  cost: { stamina: 0 },
  effects: [give('hero', 'might', 100)],
};
/** The classic might has no limit, so the hero could always be readier. */
const content = { techniques: { whet }, statuses: { might: CLASSIC_RULES.status('might') } };
const party = { heroClass: 'knight', techniques: ['whet'], content };

describe.each(['expert', 'master'] as const)('%s', (name) => {
  const play = (table) => table.play(makeBot('descent', name, { seed: '' })(table.game));

  it("starts a boss's next phase, though that costs it its might", () => {
    const phases = [
      { belowPercent: 50, cry: 'changes', effects: [], moves: [strike('hits', 'hero')] },
    ];
    const boss = kindNamed('changeling', { boss: true, phases, moves: [strike('hits', 'hero')] });
    const table = arena([boss], { heroClass: 'knight', rules: 'lair' });
    table.setHp('m1', HP / 2).set('hero', 'Statuses', { might: 8 });
    while (table.view.round < 3) play(table);
    expect(table.monster().phase).toBe(1);
  });

  it('strikes once it is ready, though it could always be readier', () => {
    const table = arena([BRUTE], party);
    while (table.view.scene === 'battle' && table.view.round < 5) play(table);
    expect(table.view.scene).toBe('draft');
  });
});

it.each([
  [500, 'hero-defend'],
  [700, 'flee'],
])('with a blow of %i%% to come after this one, the expert chooses %s', (percent, type) => {
  const moves = [strike('jabs', 'hero', 250), strike('crushes', 'hero', percent)];
  const table = arena([kindNamed('ogre', { moves })], { heroClass: 'knight' }).setHp('hero', 70);
  expect(makeBot('descent', 'expert', { seed: '' })(table.game).type).toBe(type);
});

describe('a line of play', () => {
  const bomb = kindNamed('bomb', { moves: [waits, waits, strike('bursts', 'hero', 5000)] });
  const resultOf = (table, action, rounds: number) => {
    let ending;
    const note = (_, result) => ((ending = result), 0);
    followLine(table.game, table.view, null, note, { action, sample: 0, rounds });
    return ending;
  };

  it('shows what a move comes to in the rounds that it follows, and no further', () => {
    const table = arena([bomb], party);
    expect(resultOf(table, technique('whet'), 2)).toBe('won');
    expect(resultOf(table, attack(), 2)).toBe('lost');
    expect(resultOf(table, attack(), 1)).toBeNull();
  });

  it('leaves the game as it was', () => {
    const table = arena([bomb], party);
    const before = table.game.snapshot();
    resultOf(table, attack(), 3);
    expect(table.game.snapshot()).toEqual(before);
  });
});
