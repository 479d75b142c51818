import type { Ruleset } from '../content/ruleset';
import { ifPossible } from './failure';
import { readWhole } from './journal/reader';
import { milestonesOf } from './milestones';
import { RECENT_STEPS } from './session';
import { StoredRun } from './stored-run';
import { storedSummary, storeSummary } from './summary-file';
import type { RunEntry, Summarize, Summary } from './types';

function writeAgain(entry: RunEntry, ruleset: Ruleset, summarize: Summarize): void {
  const run = new StoredRun(readWhole(entry.file, ruleset), ruleset);
  if (!run.last.end) return;
  const milestones = run.journal.steps.flatMap(milestonesOf);
  const lastFrames = run.lastFrames(RECENT_STEPS);
  storeSummary(entry.file, summarize({ entry, score: run.last.end.score, milestones, lastFrames }));
}

/** A summary is missing after a kill just behind the last step, and beside a friend's run. */
export function summaryOf(
  entry: RunEntry,
  ruleset: Ruleset,
  summarize: Summarize | undefined,
): Summary | null {
  const stored = storedSummary(entry.file);
  if (stored || !summarize || entry.outcome === null) return stored;
  ifPossible(() => writeAgain(entry, ruleset, summarize));
  return storedSummary(entry.file);
}
