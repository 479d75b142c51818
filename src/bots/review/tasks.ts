import type { Action } from '../../core/actions';
import type { Replay } from '../../storage/types';
import { makeCoach } from '../registry';
import type { Reason, Study } from './findings';
import { reasonFor } from './reasons';
import { study } from './study';

/** A part of a review, which needs nothing from any other part. */
export type Task =
  /** The steps from `first` up to `end`, which is left out. */
  { to: 'study'; first: number; end: number } | { to: 'explain'; step: number; best: Action };

export type Result = { study: Study } | { step: number; reason: Reason | null };

/** Does one task at a time for one run, usually on a thread of its own. */
export interface Analyst {
  /** Resolves when `hear` has had every result. It rejects with a `Failure` for a damaged run. */
  work(task: Task, hear: (result: Result) => void): Promise<void>;
  /** Stops at once. Work in hand may then never settle. */
  dismiss(): void;
}

export function* perform(replay: Replay, task: Task): Generator<Result> {
  const playedAt = (step: number): Action => replay.action(step + 1) as Action;
  if (task.to === 'study') {
    const coach = makeCoach(replay.entry.mode);
    for (let step = task.first; step < task.end; step++)
      yield { study: study(replay.game(step), playedAt(step), coach) };
  } else {
    const { step, best } = task;
    yield { step, reason: reasonFor(replay.game(step), best, playedAt(step)) };
  }
}
