import { SHIPPED } from '../../src/content/shipped';
import type { Setup } from '../../src/core/modes';
import { restoreGame, startGame } from '../../src/game/game';
import type { Snapshot } from '../../src/game/snapshot';
import type { Game, GameOptions } from '../../src/game/types';

/** The only way in which the golden games reach the rules. */
export function openGame(from: Setup | Snapshot, options: GameOptions = {}): Game {
  return 'entities' in from
    ? restoreGame(from, SHIPPED, options)
    : startGame(from, SHIPPED, options);
}
