import type { Action } from '../../../core/actions';
import type { Replay, RunEntry, Session } from '../../../storage/types';
import {
  ASSISTED_WARNING,
  fineChance,
  needsWarning,
  noteWarned,
  shortlist,
  WHOSE_CHANCE,
} from '../../text/coach/advice';
import { deedOf } from '../../text/coach/deeds';
import { choose, confirm, fit, span, wrap } from '../../widgets';
import type { App } from '../app-context';

/** What is left of the narrowest screen for an action's words. */
const WIDEST_DEED = 60;

/** The first time that help would mark a run, this says so and asks. */
export function withHelp({ ui, store }: App, run: RunEntry | Session, help: () => void): void {
  if (!needsWarning(store.profile, run)) return help();
  confirm(ui, "Take the coach's help?", ASSISTED_WARNING, 'Yes, and mark the run', () => {
    noteWarned(store.profile);
    help();
  });
}

/** Lists the best actions, any of which can be taken at once. */
export function askCoach(app: App, session: Session, submit: (action: Action) => void): void {
  async function advise(): Promise<void> {
    const { adviseOn } = await import('../../../bots/advice');
    const items = shortlist(adviseOn(session)).map(({ action, winChance }) => {
      const [deed = ''] = wrap(deedOf(session.shown(), action), WIDEST_DEED);
      return {
        label: [fit(span(fineChance(winChance), 'gold'), 6, 'right'), '  ', deed],
        choose: () => submit(action),
      };
    });
    if (items.length > 0)
      choose(app.ui, { title: "The coach's advice", body: span(WHOSE_CHANCE, 'dim'), items });
  }
  withHelp(app, session, () => app.attempt(advise));
}

/** From the end of a run, it is the last decision that is tried again. */
export function practise(app: App, replay: Replay, step: number): void {
  const from = replay.entry.outcome ? Math.min(step, replay.lastStep - 1) : step;
  withHelp(app, replay.entry, () => app.play(app.store.startPractice(replay, from)));
}
