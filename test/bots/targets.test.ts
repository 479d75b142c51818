import { expect, it } from 'vitest';
import { ratioOf } from '../../src/bots/simulator/intervals';
import { Recorder } from '../../src/bots/simulator/records';
import { emptyTally } from '../../src/bots/simulator/tally';
import { targetsOf } from '../../src/bots/simulator/targets';
import { BRUTE } from '../support/content';
import { arena, BLOW, HP } from '../support/descent';
import { STANDARD_RULES } from '../support/rules';
import { dally, strikeDown } from '../support/watch';

const WIN = {
  run: 1,
  won: true,
  class: 'knight',
  wizards: ['fire'],
  battles: 10,
  safeBattles: 3,
  battleDecisions: 100,
  kinds: [],
  relics: [],
  techniques: [],
  spells: [],
  casts: [],
};

const targets = (records: object[], deathsByStage = {}) =>
  targetsOf(STANDARD_RULES, {
    ...emptyTally(),
    deathsByStage,
    records: records.map((it) => ({ ...WIN, ...it })),
  });

it('gives a mean the usual interval', () => {
  expect(
    ratioOf([
      [9, 1],
      [11, 1],
    ]),
  ).toEqual({
    value: 10,
    interval: [expect.closeTo(8.04), expect.closeTo(11.96)],
  });
});

it('compares only wins of one class, by the smaller of their shares', () => {
  const { sharedByWins } = targets([
    { casts: ['a', 'a', 'a', 'b'] },
    { casts: ['a', 'c'] },
    { casts: ['a'], class: 'gambler' },
    { casts: ['a'], won: false },
  ]);
  expect(sharedByWins.casts.value).toBe(0.5);
});

it('judges an entry by the wins that could hold it, and spares what is not drafted', () => {
  const gambler = { class: 'gambler' };
  const { inManyWins, inNoWin } = targets([
    { techniques: ['challenge', 'pommel'] },
    gambler,
    gambler,
  ]);
  expect(inManyWins).toMatchObject({ 'technique pommel': { value: 1 } });
  expect(inManyWins).not.toHaveProperty('technique challenge');
  expect(inNoWin).toContain('technique bad-beat');
  expect(inNoWin).not.toContain('technique red-swing');
});

it('counts deaths on the last floor with the last act', () => {
  const { deathsByAct } = targets([], { 3: 1, 9: 1, 10: 2 });
  expect(Object.values(deathsByAct).map((it) => it.value)).toEqual([0.25, 0, 0.75]);
});

it.each([
  [HP, HP, 1],
  [HP / 2 - 1, HP, 0],
  [BLOW, BLOW, 0],
])('with the hero on %i HP of %i, counts %i safe battles', (current, max, safeBattles) => {
  const [table, recorder] = [
    arena([BRUTE]).set('hero', 'Health', { current, max }),
    new Recorder(),
  ];
  const before = table.frame;
  strikeDown(table);
  dally(table);
  recorder.step(before, table.frame);
  expect(recorder.finish(1, table.frame)).toMatchObject([{ battles: 1, safeBattles }]);
});
