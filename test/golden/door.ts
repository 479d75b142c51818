import { CLASSIC } from '../../src/content/classic';
import { loadRuleset } from '../../src/content/ruleset';
import type { Setup } from '../../src/core/modes';
import { restoreGame, startGame } from '../../src/game/game';
import type { Snapshot } from '../../src/game/snapshot';
import type { Game, GameOptions } from '../../src/game/types';

/** Content that is added to the game must not show in these, so they load their own. */
const RULESET = loadRuleset([CLASSIC]);

/** The only way in which the golden games reach the rules. */
export function openGame(from: Setup | Snapshot, options: GameOptions = {}): Game {
  return 'entities' in from
    ? restoreGame(from, RULESET, options)
    : startGame(from, RULESET, options);
}
