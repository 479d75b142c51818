import { describe, expect, it } from 'vitest';
import { HANDICAPS, type Handicap } from '../../src/bots/bot';
import { makeBot } from '../../src/bots/registry';
import { playBatch } from '../../src/bots/simulator/play';
import { wilsonInterval } from '../../src/bots/simulator/intervals';
import { SHIPPED } from '../../src/content/shipped';
import type { Action } from '../../src/core/actions';
import { BOT_NAMES, MODES, type BotName, type Mode, type Setup } from '../../src/core/modes';
import { startGame } from '../../src/game/game';
import { cast, SKIP, stage } from '../support/campaign';
import { CLASSIC_RULES } from '../support/rules';
import { duelSetup, setupOf, Table } from '../support/table';

/** The first actions that a bot takes. It gets each frame as a copy, cut off from the game. */
function actionsOf(mode: Mode, name: BotName, without: Handicap | null = null) {
  const table = new Table(startGame(setupOf(mode, 'bots'), CLASSIC_RULES));
  const bot = makeBot(mode, name, { seed: 'bots', without });
  const taken: Action[] = [];
  while (table.frame.outcome === null && taken.length < 150) {
    taken.push(bot({ ...table.game, frame: () => structuredClone(table.frame) }));
    table.play(taken[taken.length - 1]);
  }
  return taken;
}

const typesOf = (actions: Action[]) => new Set(actions.map(({ type }) => type));

function totals(setup: Setup, bot: BotName, runs: number) {
  return playBatch({ experiment: { setup, bot, without: null }, first: 1, last: runs }, SHIPPED)
    .totals;
}

describe.each(MODES)('in the %s', (mode) => {
  it.each(BOT_NAMES)('%s plays legally, repeatably, and never gives up', (name) => {
    const taken = actionsOf(mode, name);
    expect(actionsOf(mode, name)).toEqual(taken);
    expect(taken.filter(({ type }) => type === 'forfeit' || type === 'abandon')).toEqual([]);
  });
});

describe('a barred bot', () => {
  const OFFER: Record<Handicap, Action[]> = {
    defend: [{ type: 'defend' }, { type: 'hero-defend', target: 'm1' }],
    swap: [{ type: 'swap', wizard: 'ice' }],
    check: (['check', 'check-vulnerability', 'check-resistance'] as const).map((type) => ({
      type,
      wizard: 'fire',
      target: 'm1',
    })),
    item: [{ type: 'use', item: 'fire-bomb' }],
    technique: [{ type: 'technique', technique: 'rest' }],
    drafting: [],
  };

  it.each(HANDICAPS)('without %s does everything else', (without) => {
    const bot = makeBot('descent', 'random', { seed: 'barred', without });
    const { game } = stage();
    const frame = () => ({ ...game.frame(), actions: Object.values(OFFER).flat() });
    const taken = Array.from({ length: 200 }, () => bot({ ...game, frame }));
    const allowed = HANDICAPS.filter((ability) => ability !== without).flatMap(
      (ability) => OFFER[ability],
    );
    expect(typesOf(taken)).toEqual(typesOf(allowed));
  });

  it('attacks in a Duel where it would have defended', () => {
    expect(typesOf(actionsOf('duel', 'expert', 'defend'))).toEqual(new Set(['attack']));
  });
});

describe("the Campaign's naive bot", () => {
  const choice = (table: Table<unknown>) =>
    makeBot('campaign', 'naive', { seed: 'any' })(table.game);

  it('casts its highest spell at the monster with the least HP', () => {
    expect(choice(stage({ wizards: { ice: 4 }, monsters: [3, 1, 2] }))).toEqual(
      cast('ice', 3, 'm2'),
    );
  });

  it('revives, and then deploys its highest level, the earliest to join on a tie', () => {
    const table = stage({ wizards: { fire: 1, ice: 2, necrotic: 3, radiant: 3 }, monsters: [3] });
    table.play(SKIP, 10);
    expect(choice(table)).toEqual({ type: 'revive', wizard: 'fire' });
    expect(choice(table.set('run', 'Revives', { count: 0 }))).toEqual({
      type: 'deploy',
      wizard: 'necrotic',
    });
  });

  it('meets the boss with the highest spell, then the highest level', () => {
    const table = stage({ wizards: { fire: 5, ice: 2, radiant: 4 }, monsters: [10] });
    expect(choice(table)).toEqual(cast('fire', 3));
    expect(choice(table.set('fire', 'SpellSlots', { 3: 0 }))).toEqual(cast('radiant', 3));
  });

  it('wins about 57%', () => {
    const { wins, runs } = totals(setupOf('campaign', 'figures'), 'naive', 400);
    const [low, high] = wilsonInterval(wins, runs);
    expect([low < 0.57, high > 0.57]).toEqual([true, true]);
  });
});

it("the Campaign's expert wins at least 99%", () => {
  expect(totals(setupOf('campaign', 'figures'), 'expert', 200).wins).toBeGreaterThanOrEqual(198);
});

it("the Duel's expert wins more than it loses against naive, between equal heroes", () => {
  const hero = { strength: 8, agility: 9 };
  const { wins, draws, runs } = totals(
    duelSetup({ a: hero, b: hero, opponent: 'naive' }),
    'expert',
    4000,
  );
  expect(wins).toBeGreaterThan(runs - wins - draws);
});
