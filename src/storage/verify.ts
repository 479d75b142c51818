import type { Rulesets } from '../content/ruleset';
import { restoreGame, startGame } from '../game/game';
import type { Snapshot } from '../game/snapshot';
import type { Game } from '../game/types';
import type { StepLine } from './journal/format';
import { readWhole } from './journal/reader';
import { StoredMatch } from './stored-match';
import { StoredRun } from './stored-run';

export interface Verdict {
  lastStep: number;
  /** Today's version of its ruleset. */
  rules: number;
  /** The versions of the rules that played the run, where they are not today's. */
  otherRules: number[];
  difference: { step: number; what: string } | null;
}

function playAgain(game: Game, line: StepLine, world: Snapshot, match: StoredMatch): string | null {
  const played = line.step === 0 ? { frame: game.frame() } : game.submit(line.action);
  if (!('frame' in played)) return 'its action is not legal';
  const { events, ending } = played.frame;
  if (!match.holds(events, line.events, 'events')) return 'its events are not the same';
  if (!match.holds(game.snapshot(), world, 'state')) return 'it leaves another state';
  if (!match.holds(ending, line.end?.ending ?? null, 'ending')) return 'its outcome is another';
  const score = game.score();
  const sameScore =
    score.total === line.score && (!line.end || match.holds(score, line.end.score, 'score'));
  return sameScore ? null : 'its score is another';
}

/** The one place where a stored run is simulated again: from its seed, action by action. */
export function verifyRun(file: string, rulesets: Rulesets): Verdict {
  const run = new StoredRun(readWhole(file, rulesets));
  const { header, ruleset, steps } = run.journal;
  const versions = new Set([header.rules, ...steps.flatMap((line) => line.rules ?? [])]);
  versions.delete(ruleset.version);
  const verdict = { lastStep: run.last.step, rules: ruleset.version, otherRules: [...versions] };

  const game = header.practice
    ? restoreGame(run.world(0), ruleset)
    : startGame(header.setup, ruleset);
  const match = new StoredMatch();
  for (const line of steps) {
    const what = playAgain(game, line, run.world(line.step), match);
    if (what) return { ...verdict, difference: { step: line.step, what } };
  }
  return { ...verdict, difference: null };
}
