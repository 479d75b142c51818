import { makeBot } from '../../src/bots/registry';
import { SHIPPED } from '../../src/content/shipped';
import type { Action } from '../../src/core/actions';
import { at } from '../../src/core/lists';
import { Random } from '../../src/core/random';
import { fork } from '../../src/game/fork/fork';
import { sampled } from '../../src/game/fork/belief';
import { restoreGame, startGame } from '../../src/game/game';
import type { Snapshot } from '../../src/game/snapshot';
import type { Game } from '../../src/game/types';
import { amount, compared, type Figure, median } from './figures';
import { bySide, loadReleased, RELEASE, type Side } from './release';

const ACTIONS = 6;
const BATTLES = 20;
const REPEATS = 10;
const ROUNDS = { warmUp: 3, timed: 7 };

/** The openings of battles with three monsters or more, which last for six actions. */
function battles(): Snapshot[] {
  const openings: Snapshot[] = [];
  for (let run = 1; openings.length < BATTLES; run++) {
    const setup = { mode: 'descent', seed: `bench-${run}`, name: 'Bench' } as const;
    const [game, expert] = [startGame(setup, SHIPPED.classic), makeBot('descent', 'expert', setup)];
    while (game.frame().outcome === null) {
      game.submit(expert(game));
      const { view } = game.frame();
      if (view.scene === 'battle' && view.round === 0 && view.monsters.length >= 3)
        openings.push(game.snapshot());
    }
  }
  return openings.slice(0, BATTLES);
}

/** Both sides take the first legal action each time: an attack, or a wizard's first spell. */
function playSix(actions: () => Action[], take: (action: Action) => unknown): void {
  for (let taken = 0; taken < ACTIONS && actions().length > 0; taken++) take(at(actions(), 0));
}

export function forks(): Figure[] {
  const released = loadReleased<{ restoreGame(snapshot: Snapshot): Game }>('src/game/game.ts');
  const dice = Random.stream('bench', 'forks');
  const starts = battles().map((snapshot) => ({
    snapshot,
    game: restoreGame(snapshot, SHIPPED.classic),
  }));
  const play: Record<Side, (start: (typeof starts)[number]) => void> = {
    ours({ game }) {
      const { actions, step } = fork(game.belief(), sampled(dice), dice);
      playSix(actions, step);
    },
    released({ snapshot }) {
      const game = released.restoreGame(snapshot);
      playSix(() => game.frame().actions, game.submit);
    },
  };
  const rounds = Array.from({ length: ROUNDS.warmUp + ROUNDS.timed }, () =>
    bySide((side) => {
      const began = performance.now();
      for (let repeat = 0; repeat < REPEATS; repeat++) starts.forEach(play[side]);
      return (performance.now() - began) / (REPEATS * BATTLES);
    }),
  ).slice(ROUNDS.warmUp);
  const times = bySide((side) => median(rounds.map((round) => round[side])));
  const speeds = { ours: 1 / times.ours, theirs: 1 / times.released, unit: '', peer: RELEASE };
  return [
    {
      ...compared('Fork a battle and play six actions', speeds, 'at least', 4),
      ...bySide((side) => amount(times[side], 'ms')),
      beside: '',
    },
  ];
}
