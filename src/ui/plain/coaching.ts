import type { Replay, RunEntry, Session } from '../../storage/types';
import {
  ASSISTED_WARNING,
  fineChance,
  needsWarning,
  noteWarned,
  shortlist,
  WHOSE_CHANCE,
} from '../text/coach/advice';
import { deedOf } from '../text/coach/deeds';
import { attempt, type Context } from './context';
import { confirm } from './questions';

/** The first time that help would mark a run, this says so. A person is then asked, and a pipe is not. */
export async function acceptsMark(
  { io, store }: Context,
  run: RunEntry | Session,
): Promise<boolean> {
  if (!needsWarning(store.profile, run)) return true;
  io.say(ASSISTED_WARNING);
  if (io.atTerminal && !(await confirm(io, 'Go on?'))) return false;
  noteWarned(store.profile);
  return true;
}

export async function sayAdvice(context: Context, session: Session): Promise<void> {
  if (!(await acceptsMark(context, session))) return;
  const { adviseOn } = await import('../../bots/advice');
  const lines = shortlist(adviseOn(session)).map(
    ({ action, winChance }) => `  ${deedOf(session.shown(), action)}: ${fineChance(winChance)}`,
  );
  context.io.say(`The coach's advice, best first. ${WHOSE_CHANCE}`, ...lines);
}

export async function practise(
  context: Context,
  replay: Replay,
  step: number,
): Promise<Session | undefined> {
  if (!(await acceptsMark(context, replay.entry))) return undefined;
  return attempt(context.io, () => context.store.startPractice(replay, step));
}
