import { readFileSync, statSync } from 'node:fs';
import type { Rulesets } from '../content/ruleset';
import { summaryFileOf } from './entry';
import { ifPossible } from './failure';
import { readWhole } from './journal/reader';
import { milestonesOf, storeSummary } from './recorder';
import { RECENT_STEPS } from './session';
import { StoredRun } from './stored-run';
import { decode, printable } from './text';
import type { RunEntry, Summarize, Summary } from './types';

/** One that is older than the run's file may tell of another run. */
function storedSummary(runFile: string): Summary | null {
  const file = summaryFileOf(runFile);
  let summary: Summary | null = null;
  ifPossible(() => {
    if (statSync(file).mtimeMs < statSync(runFile).ctimeMs) return;
    const lines = decode(readFileSync(file)).split(/\r?\n/);
    summary = { file, text: lines.map(printable).join('\n') };
  });
  return summary;
}

function writeAgain(entry: RunEntry, rulesets: Rulesets, summarize: Summarize): Summary | null {
  const run = new StoredRun(readWhole(entry.file, rulesets));
  if (!run.last.end) return null;
  const milestones = run.journal.steps.flatMap(milestonesOf);
  const lastFrames = run.lastFrames(RECENT_STEPS);
  const text = summarize({ entry, score: run.last.end.score, milestones, lastFrames });
  return { file: storeSummary(entry.file, text), text };
}

/** A summary is missing after a kill just behind the last step, and beside a friend's run. */
export function summaryOf(
  entry: RunEntry,
  rulesets: Rulesets,
  summarize: Summarize | undefined,
): Summary | null {
  if (entry.outcome === null) return null;
  let summary = storedSummary(entry.file);
  if (!summary && summarize) ifPossible(() => (summary = writeAgain(entry, rulesets, summarize)));
  return summary;
}
