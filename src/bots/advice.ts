import type { Session } from '../storage/types';
import type { Advice, Coach } from './master/coach';
import { makeCoach } from './registry';

const coaches = new WeakMap<Session, Coach>();

/** The coach's advice in a run that is being played, which marks it as assisted. */
export function adviseOn(session: Session): Advice[] {
  const coach = coaches.get(session) ?? makeCoach(session.game.setup.mode);
  coaches.set(session, coach);
  session.markAssisted();
  return coach.advise(session.game);
}
