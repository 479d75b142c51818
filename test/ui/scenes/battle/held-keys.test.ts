import { afterEach, expect, it, vi } from 'vitest';
import { startGame } from '../../../../src/game/game';
import type { Game } from '../../../../src/game/types';
import { arena } from '../../../support/descent';
import { CLASSIC_RULES } from '../../../support/rules';
import { duel } from '../../../support/table';
import { play } from './support';

afterEach(() => void vi.useRealTimers());

/** The actions that come of keys, each pressed so many milliseconds after the one before. */
function actionsAfter(game: Game, keys: [name: string, afterMs: number][]) {
  vi.useFakeTimers();
  const { ui, terminal, taken } = play(game);
  ui.draw();
  for (const [name, afterMs] of keys) {
    vi.advanceTimersByTime(afterMs);
    terminal.onInput([{ type: 'key', name }]);
  }
  vi.advanceTimersByTime(1000);
  return taken.map(({ type }) => type);
}

const held = (key: string, delay: number, gap: number) =>
  [0, delay, ...Array(12).fill(gap)].map((afterMs) => [key, afterMs]);

function campaign() {
  const game = startGame({ mode: 'campaign', seed: 'oak' }, CLASSIC_RULES);
  game.submit(game.frame().actions[0]);
  return game;
}

it.each([
  [250, 30],
  [660, 40],
  [500, 90],
])('a key that repeats after %i ms, every %i, takes one round', (delay, gap) => {
  const enter = held('enter', delay, gap);
  expect(actionsAfter(arena(['jackal']).game, enter)).toEqual(['hero-attack', 'cast']);
  expect(actionsAfter(campaign(), held('.', delay, gap))).toEqual(['skip']);
  expect(actionsAfter(duel().game, held('a', delay, gap))).toEqual(['attack']);
});

it('a key that is tapped quickly acts each time', () => {
  expect(actionsAfter(arena(['jackal']).game, Array(6).fill(['enter', 130]))).toHaveLength(6);
});

it('a tap that is still in doubt comes before the next key', () => {
  const keys = [...Array(2).fill(['.', 200]), ['v', 20]];
  expect(actionsAfter(campaign(), keys)).toEqual(['skip', 'skip', 'check-vulnerability']);
});
