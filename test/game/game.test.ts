import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { restoreGame, startGame } from '../../src/game/game';
import { newCampaign, stage, winBattle } from '../support/campaign';
import { erraticGame } from '../support/games';
import { CLASSIC_RULES } from '../support/rules';
import { setupOf } from '../support/table';

describe.each(MODES)('a game of %s', (mode) => {
  it('refuses any value that is not a legal action', () => {
    const game = startGame(setupOf(mode, 'junk'), CLASSIC_RULES);
    const junk = fc.oneof(
      fc.anything(),
      fc.record({ type: fc.constantFrom('cast', 'START', '__proto__') }),
    );
    fc.assert(
      fc.property(junk, (action) => !game.submit(action).accepted),
      { seed: 1 },
    );
    expect(game.frame().step).toBe(0);
  });

  it('is not disturbed by another that runs beside it', () => {
    const [first, twin, stranger] = ['oak', ' OAK', 'elm'].map((seed) =>
      startGame(setupOf(mode, seed), CLASSIC_RULES),
    );
    for (let step = 0; step < 40; step++) {
      for (const game of [first, stranger, twin]) game.submit(game.frame().actions[0]);
    }
    expect(twin.snapshot()).toEqual(first.snapshot());
    expect(stranger.snapshot()).not.toEqual(first.snapshot());
  });

  it('shares no data with its frames and snapshots', () => {
    const scribble = (data: unknown) => {
      if (typeof data !== 'object' || data === null) return;
      Object.values(data).forEach(scribble);
      Object.assign(data, { 0: 'scribble' });
    };
    for (const { game, snapshot, after } of erraticGame(mode, 'scribble', 0)) {
      const world = JSON.stringify(game.snapshot());
      [snapshot, game.snapshot(), game.view(), game.entities(), after.events].forEach(scribble);
      expect(JSON.stringify(game.snapshot())).toBe(world);
      if (after.step > 150) break;
    }
  });
});

it('stays over once it is over, restored or not', () => {
  const table = stage();
  table.play({ type: 'forfeit' });
  for (const game of [table.game, table.fork().game]) {
    expect(game.frame()).toMatchObject({ outcome: 'lost', seat: null, actions: [] });
    expect(game.submit({ type: 'skip' })).toEqual({ accepted: false, reason: 'The game is over.' });
  }
});

it('will not restore a snapshot that lacks a part of the world', () => {
  const { entities } = newCampaign().game.snapshot();
  delete entities.battle;
  expect(() => restoreGame({ entities }, CLASSIC_RULES)).toThrow(/battle/);
});

it('scores each battle that is won, and the total is the sum of the parts', () => {
  const table = newCampaign();
  let last = 0;
  while (table.frame.outcome === null) {
    winBattle(table);
    const { total, parts } = table.game.score();
    expect(total).toBeGreaterThan(last);
    expect(parts.reduce((sum, part) => sum + part.points, 0)).toBe(total);
    last = total;
  }
});
