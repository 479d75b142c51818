import { samePoint } from '../core/grid';
import type { Session } from '../storage/types';
import type { Advice, Coach } from './master/coach';
import { makeCoach } from './registry';

const coaches = new WeakMap<Session, Coach>();

/** Shows the coach where the party has lately stood, so that it does not send it back there. */
function catchUp(coach: Coach, session: Session): void {
  const past = session.past();
  for (const { step, view } of past.frames.slice(0, -1)) {
    const isAtThing =
      view.scene === 'map' && view.things.some((it) => samePoint(it, view.position));
    if (isAtThing && step > coach.lastStep) coach.notice(past.game(step));
  }
}

/** The coach's advice in a run that is being played, which marks it as assisted. */
export function adviseOn(session: Session): Advice[] {
  const coach = coaches.get(session) ?? makeCoach(session.game.setup.mode);
  coaches.set(session, coach);
  session.markAssisted();
  catchUp(coach, session);
  return coach.advise(session.game);
}
