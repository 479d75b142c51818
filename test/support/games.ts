import { makeBot } from '../../src/bots/registry';
import type { Snapshot } from '../../src/components/world/stored';
import type { Action } from '../../src/core/actions';
import { Random } from '../../src/core/random';
import { startGame } from '../../src/game/game';
import type { Frame, Game } from '../../src/game/types';
import { rulesFor, type Variant } from './rules';
import { scaled } from './stress';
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
export function* erraticGame(
  variant: Variant,
  seed: string,
  randomPercent: number,
): Generator<Step> {
  const setup = setupOf(variant, seed);
  const { mode } = setup;
  const table = new Table(startGame(setup, rulesFor(setup)));
  const whim = Random.stream(seed, 'whim');
  const [careless, careful] = [
    makeBot(mode, 'random', { seed }),
    makeBot(mode, mode === 'descent' ? 'naive' : 'expert', { seed }),
  ];
  if (mode === 'descent') {
    while (table.view.scene === 'muster') table.play(careless(table.game));
    table.play({ type: 'pick-hero', hero: 0 });
    table
      .set('hero', 'Health', { current: 2000, max: 2000 })
      .set('hero', 'Attributes', { strength: 25 });
  }
  const { game } = table;
  // The standard floors are the classic ones, so a few of them show what a build adds.
  const deepest = variant === 'standard' ? scaled(5) : Infinity;
  while (game.frame().outcome === null && (table.view.depth ?? 0) <= deepest) {
    const [before, snapshot] = [game.frame(), game.snapshot()];
    const action = (whim.chance(randomPercent) ? careless : careful)(game);
    table.play(action);
    yield { game, before, snapshot, action, after: game.frame() };
  }
}

/** How many games of each mode a property is tried on. A Descent has a thousand steps or more. */
export const GAMES: [Variant, number][] = [
  ['duel', 30],
  ['campaign', 6],
  ['descent', 1],
  ['standard', 1],
];
