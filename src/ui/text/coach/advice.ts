import type { Advice } from '../../../bots/master/coach';
import type { Profile } from '../../../storage/profile';
import type { RunEntry, Session } from '../../../storage/types';

export const WHOSE_CHANCE = "The chances to win are the expert bot's, playing on from there.";

/** The rest of what was weighed is not worth reading. */
export const shortlist = (advice: readonly Advice[]): Advice[] => advice.slice(0, 6);

/** Good moves often differ by less than a point. */
export const fineChance = (chance: number): string => `${(chance * 100).toFixed(1)}%`;

export const ASSISTED_WARNING =
  "The coach's advice marks a run as assisted, and so does a review or a practice run from one that is not over. The mark shows in the history, and is never taken off.";

const WARNED = 'assisted';

/** Whether help would mark this run, and the player has yet to be told so. */
export function needsWarning(profile: Profile, run: RunEntry | Session): boolean {
  const outcome = 'outcome' in run ? run.outcome : run.frame().outcome;
  return run.id !== null && outcome === null && !run.assisted && !profile.hasSeenHint(WARNED);
}

export const noteWarned = (profile: Profile): void => profile.markHintSeen(WARNED);

export const PRACTICE_NOTE = 'This is practice, with fresh dice. It counts for no score or streak.';
