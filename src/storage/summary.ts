import { readFileSync } from 'node:fs';
import type { Rulesets } from '../content/ruleset';
import { summaryFileOf } from './entry';
import { ifPossible } from './failure';
import { readWhole } from './journal/reader';
import { milestonesOf, storeSummary } from './recorder';
import { RECENT_STEPS } from './session';
import { StoredRun } from './stored-run';
import { decode, printable } from './text';
import type { RunEntry, Summarize, Summary } from './types';

function storedSummary(runFile: string): Summary | null {
  const file = summaryFileOf(runFile);
  let text = '';
  if (!ifPossible(() => (text = decode(readFileSync(file))))) return null;
  return { file, text: text.split(/\r?\n/).map(printable).join('\n') };
}

function writeAgain(entry: RunEntry, rulesets: Rulesets, summarize: Summarize): void {
  const run = new StoredRun(readWhole(entry.file, rulesets));
  if (!run.last.end) return;
  const milestones = run.journal.steps.flatMap(milestonesOf);
  const lastFrames = run.lastFrames(RECENT_STEPS);
  storeSummary(entry.file, summarize({ entry, score: run.last.end.score, milestones, lastFrames }));
}

/** A summary is missing after a kill just behind the last step, and beside a friend's run. */
export function summaryOf(
  entry: RunEntry,
  rulesets: Rulesets,
  summarize: Summarize | undefined,
): Summary | null {
  const stored = storedSummary(entry.file);
  if (stored || !summarize || entry.outcome === null) return stored;
  ifPossible(() => writeAgain(entry, rulesets, summarize));
  return storedSummary(entry.file);
}
