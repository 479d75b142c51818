import { realpathSync } from 'node:fs';
import type { Rulesets } from '../content/ruleset';
import { idOf } from './entry';
import { Failure, fileFailure, ifPossible } from './failure';
import { readHeader } from './journal/parse';
import { readLatest } from './journal/reader';
import { RunFile } from './journal/run-file';
import { JournalWriter } from './journal/writer';
import { InUse } from './lock';
import { milestonesOf, Recorder, type RecorderOptions } from './recorder';
import { RECENT_STEPS, RunSession } from './session';
import { StoredRun } from './stored-run';
import type { Milestone, Session } from './types';

/** Read only when the run ends, so that continuing takes no longer in a long run than a short. */
function milestonesUpTo(file: string, step: number, rulesets: Rulesets): Milestone[] {
  let milestones: Milestone[] = [];
  ifPossible(() => (milestones = readLatest(file, Infinity, rulesets).steps.flatMap(milestonesOf)));
  return milestones.filter((milestone) => milestone.step <= step);
}

function resume(
  file: string,
  writer: JournalWriter,
  rulesets: Rulesets,
  options: RecorderOptions,
): Session {
  try {
    writer.claim();
  } catch (error) {
    // In a read-only folder the run still opens, and the first attempt to save says why it failed.
    if (error instanceof InUse) throw error;
  }
  const run = new StoredRun(readLatest(file, RECENT_STEPS, rulesets));
  const { step } = run.last;
  const frames = run.lastFrames(RECENT_STEPS);
  if (run.last.end || frames.at(-1)?.outcome) {
    throw new Failure(
      `The run ${idOf(file)} is finished, and cannot be continued. "battlecode replay" shows it.`,
    );
  }
  writer.continueAfter(run.journal.contents);
  const recorder = new Recorder(writer, run.journal.header, options, () =>
    milestonesUpTo(file, step, rulesets),
  );
  recorder.helped = run.last.assisted === true;
  return new RunSession((hooks) => run.game(step, hooks), recorder, {
    frames,
    action: (at) => run.line(at).action ?? null,
    transitions: (at) => run.transitions(at),
    game: (at) => run.game(at),
  });
}

/** Loads the stored state, dice included, and plays on from it under today's rules. */
export function continueRun(
  file: string,
  rulesets: Rulesets,
  options: RecorderOptions = {},
): Session {
  let writer: JournalWriter | undefined;
  try {
    // What is no run at all is refused before a lock is put beside it.
    readHeader(new RunFile(file));
    // Every path to one file must lead to one lock.
    writer = new JournalWriter(realpathSync(file));
    return resume(file, writer, rulesets, options);
  } catch (error) {
    writer?.close();
    throw fileFailure('read', file, error);
  }
}
