import { describe, expect, it } from 'vitest';
import { wilsonInterval } from '../../src/bots/simulator/intervals';
import { playBatch, playOut, setupOfRun } from '../../src/bots/simulator/play';
import { resultsOf } from '../../src/bots/simulator/results';
import { addTally, emptyTally, RunCounter } from '../../src/bots/simulator/tally';
import { reportLines } from '../../src/cli/simulate-report';
import { SHIPPED } from '../../src/content/shipped';
import { cast, SKIP } from '../support/campaign';
import { BRUTE } from '../support/content';
import { arena, attack, defend, floor, STRENGTH } from '../support/descent';
import { withDice } from '../support/dice';
import { CLASSES, CLASSIC_RULES, STANDARD_RULES } from '../support/rules';
import { duel, setupOf } from '../support/table';

const TIMING = { seconds: 1, interrupted: false };
const experiment = { setup: setupOf('descent', 'oak'), bot: 'naive', without: null } as const;

it.each([
  [57, 100, 0.4722, 0.6627],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])('puts %i wins of %i between %f and %f', (wins, runs, low, high) => {
  expect(wilsonInterval(wins, runs)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

it('adds up to the same results however the runs are split', () => {
  const split = emptyTally();
  addTally(split, playBatch({ experiment, first: 3, last: 5 }, SHIPPED));
  addTally(split, playBatch({ experiment, first: 1, last: 2 }, SHIPPED));
  const whole = playBatch({ experiment, first: 1, last: 5 }, SHIPPED);
  expect(JSON.stringify(resultsOf(CLASSIC_RULES, experiment, split, TIMING))).toBe(
    JSON.stringify(resultsOf(CLASSIC_RULES, experiment, whole, TIMING)),
  );
});

it('takes in turn the classes and the pairs of wizards that were left open', () => {
  const setups = (chosen: object) =>
    Array.from({ length: 24 }, (_, index) =>
      setupOfRun({ ...setupOf('standard', 'oak'), ...chosen }, index + 1, STANDARD_RULES),
    );
  const parties = (chosen: object) =>
    new Set(setups(chosen).map((it) => `${it.class} ${it.wizards}`));
  expect(
    setups({})
      .slice(0, 4)
      .map((it) => it.class),
  ).toEqual(CLASSES);
  const chosen = [{}, { class: 'gambler' }, { wizards: ['ice', 'fire'] }];
  expect(chosen.map((it) => parties(it).size)).toEqual([24, 6, 4]);
});

it('counts how often each offer is made and picked, with an improved form apart', () => {
  const counter = new RunCounter();
  for (const action of [{ type: 'draft', choice: 'challenge+' }, { type: 'pass' }] as const) {
    const draft = { kind: 'technique', choices: ['pommel', 'challenge+'], waiting: [] };
    const table = floor(['@'], { heroClass: 'knight' }).set('run', 'Draft', draft);
    const before = table.frame;
    table.play(action);
    counter.step(before, table.frame);
  }
  const results = resultsOf(CLASSIC_RULES, experiment, counter.tally, TIMING);
  expect(results.offers.technique).toEqual({
    'challenge+': { offered: 2, picked: 1, pickRate: 0.5 },
    pommel: { offered: 2, picked: 0, pickRate: 0 },
  });
  expect(reportLines(STANDARD_RULES, results)).toContainEqual(
    expect.stringMatching(/Challenge\+ +#{15} +50.0% +of 2 offers/),
  );
});

it('names the step and the action when a bot plays an illegal one', () => {
  expect(() => playOut(duel().game, () => SKIP)).toThrow(/step 0.*skip/);
});

describe('two runs that were counted', () => {
  const tally = emptyTally();
  function count(
    table: ReturnType<typeof arena>,
    actions: Parameters<typeof table.play>[0][],
    dice: number[],
  ) {
    const counter = new RunCounter();
    const script = [...actions];
    withDice(dice, () =>
      playOut(
        table.game,
        () => script.shift() ?? SKIP,
        (before, after) => counter.step(before, after),
      ),
    );
    addTally(tally, counter.tally);
  }
  const won = arena([BRUTE], {
    rules: 'last-stand',
    depth: CLASSIC_RULES.floors.length,
    relics: ['catalyst'],
  }).setHp('m1', 20);
  count(won, [defend(), cast('fire'), attack()], [20, 5, 15 - STRENGTH]);
  const lost = arena([BRUTE], { depth: 2, relics: ['catalyst', 'guild-seal'] }).setHp('hero', 1);
  count(
    lost.set('hero', 'Stamina', { current: 0 }).set('battle', 'Battle', { restLimit: 1 }),
    [defend()],
    [],
  );
  const results = resultsOf(CLASSIC_RULES, experiment, tally, TIMING);

  it('give every measure, and a defence that became a rest is not one', () => {
    expect(results).toMatchObject({
      runs: 2,
      wins: 1,
      losses: 1,
      decisions: 5,
      deathsByFloor: { 2: 1 },
      deathsByMonster: { [BRUTE]: 1 },
      damageShare: { hero: 0.75, fire: 0.25 },
      relics: { catalyst: { runs: 2, winRate: 0.5 }, 'guild-seal': { runs: 1, winRate: 0 } },
      balance: {
        pastFloor2: 0.5,
        heroDamageShare: 0.75,
        spellDamageShare: { fire: 1, ice: 0 },
        deadliestFloorShare: 1,
        defendShare: 1 / 3,
        battleDecisionsPerWin: 3,
      },
    });
  });

  it('are drawn as charts that fit 80 columns', () => {
    const lines = reportLines(CLASSIC_RULES, results);
    expect(lines).toContain('Win rate 50.0% (95% interval 9.5% to 90.5%)');
    for (const bar of [
      /^ {2}2 +#{30} +100.0% +1$/,
      /brute +#{30}/,
      /fire +#{10} +25.0%/,
      /Catalyst +#{15} +50.0%/,
    ]) {
      expect(lines).toContainEqual(expect.stringMatching(bar));
    }
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
  });
});

it('reports no runs at all without dividing by zero', () => {
  const results = resultsOf(CLASSIC_RULES, experiment, emptyTally(), {
    seconds: 0,
    interrupted: true,
  });
  expect(results).toMatchObject({ winRate: null, balance: { deadliestFloorShare: null } });
  expect(reportLines(CLASSIC_RULES, results).join()).not.toMatch(/NaN|Infinity/);
});
