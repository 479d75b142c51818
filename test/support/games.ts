import { makeBot } from '../../src/bots/registry';
import type { Snapshot } from '../../src/components/world/stored';
import type { Action } from '../../src/core/actions';
import type { Mode } from '../../src/core/modes';
import { Random } from '../../src/core/random';
import { startGame } from '../../src/game/game';
import type { Frame, Game } from '../../src/game/types';
import { CLASSIC_RULES } from './rules';
import { setupOf, Table } from './table';

export interface Step {
  game: Game;
  before: Frame;
  /** The world as it was before the action. */
  snapshot: Snapshot;
  action: Action;
  after: Frame;
}

/**
 * A whole game of erratic play: a bot's, with a share of random actions. The Descent's hero is
 * made hard to kill, so that the mistakes are seen on the deep floors too.
 */
export function* erraticGame(mode: Mode, seed: string, randomPercent: number): Generator<Step> {
  const table = new Table(startGame(setupOf(mode, seed), CLASSIC_RULES));
  if (mode === 'descent') {
    table.play({ type: 'pick-hero', hero: 0 });
    table
      .set('hero', 'Health', { current: 2000, max: 2000 })
      .set('hero', 'Attributes', { strength: 25 });
  }
  const { game } = table;
  const whim = Random.stream(seed, 'whim');
  const [careless, careful] = [
    makeBot(mode, 'random', { seed }),
    makeBot(mode, mode === 'descent' ? 'naive' : 'expert', { seed }),
  ];
  while (game.frame().outcome === null) {
    const [before, snapshot] = [game.frame(), game.snapshot()];
    const action = (whim.chance(randomPercent) ? careless : careful)(game);
    table.play(action);
    yield { game, before, snapshot, action, after: game.frame() };
  }
}

/** How many games of each mode a property is tried on. A Descent has a thousand steps or more. */
export const GAMES: [Mode, number][] = [
  ['duel', 30],
  ['campaign', 6],
  ['descent', 1],
];
