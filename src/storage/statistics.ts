import { MODES, type Mode } from '../core/modes';
import { marksIn } from './mods/marks';
import type { ModeRecord, RunEntry } from './types';

const HIGH_SCORES = 10;

/** The player takes seat `a` against a bot. */
function isWin(run: RunEntry): boolean {
  return run.outcome === 'won' || run.outcome === 'a';
}

/** Between two people at one keyboard, a win is also a loss. */
function counts({ setup }: RunEntry): boolean {
  return setup.mode !== 'duel' || setup.opponent !== 'human';
}

/** Runs are compared only with those that were played by the same rules. */
export type Board = Mode | 'classic-descent' | 'modded-descent';

export function boardOf({ mode, ruleset, setup }: RunEntry): Board {
  if (marksIn(setup).length > 0) return 'modded-descent';
  return mode === 'descent' && ruleset === 'classic' ? 'classic-descent' : mode;
}

/** The classic and the modded Descent have a board only for someone who has played them. */
export function boardsOf(runs: readonly RunEntry[]): Board[] {
  return [...new Set([...MODES, ...runs.map(boardOf)])];
}

export function recordOf(runs: readonly RunEntry[], board: Board): ModeRecord {
  const finished = runs
    .filter((run) => boardOf(run) === board && run.outcome !== null && !run.practice)
    .sort((one, other) => Date.parse(one.played) - Date.parse(other.played));
  const counted = finished.filter(counts);
  let streak = 0;
  let bestStreak = 0;
  for (const run of counted) {
    streak = isWin(run) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const wins = counted.filter(isWin).length;
  return {
    finished: counted.length,
    wins,
    winRate: counted.length > 0 ? wins / counted.length : null,
    streak,
    bestStreak,
    highScores: finished.sort((one, other) => other.score - one.score).slice(0, HIGH_SCORES),
  };
}
