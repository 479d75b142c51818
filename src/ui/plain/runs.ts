import type { ShownFrame } from '../../game/shown';
import { makeSeed } from '../../storage/seeds';
import type { Session } from '../../storage/types';
import type { ModeOptions } from '../launch';
import { tutorialSetup } from '../scenes/tutorial/first-floor';
import { endingOf, scoreLines } from '../text/ending';
import { makeTutor, tutorialFarewell } from '../text/tutorial';
import { attempt, type Context } from './context';
import { play } from './play';
import { chooseName, quit } from './questions';
import { watch } from './replay';
import { review } from './review';
import { askSetup } from './setup';
import { factsOf } from './situation';

function sayEnding({ io }: Context, session: Session, frame: ShownFrame): void {
  // The log has just told the first line.
  const { title, lines } = endingOf(frame);
  const heroes = frame.mode === 'duel' ? factsOf(frame).slice(-2) : [];
  io.say(...heroes, '', `${title}.`, ...lines.slice(1), ...scoreLines(session.game.score()));
  if (session.summaryFile) io.say(`A summary to share is in ${session.summaryFile}`);
}

/** The run to play next, or `null` for the title. */
async function askWhatNext(context: Context, { file, game }: Session): Promise<Session | null> {
  const { io, store } = context;
  for (;;) {
    // Quit is first, so that a "1" typed once too often does not start a run.
    const next = await chooseName(io, 'What next?', [
      { name: 'quit' },
      { name: 'new run' },
      { name: 'same seed' },
      { name: 'replay', aliases: ['watch'] },
      { name: 'title' },
      { name: 'review' },
    ]);
    if (next === 'quit') quit();
    if (next === 'title') return null;
    if (next === 'same seed') return store.startRun(game.setup);
    if (next === 'new run') return store.startRun({ ...game.setup, seed: makeSeed() });
    const open = next === 'review' ? review : watch;
    const practice = await attempt(io, async () =>
      open(context, await store.openReplay(file ?? '')),
    );
    if (practice) return practice;
  }
}

/** Plays a run to its end, and any more that the player asks for. */
export async function playRuns(context: Context, first: Session): Promise<void> {
  for (let session: Session | null = first; session;) {
    const last = await play(context, session);
    if (!last) return;
    sayEnding(context, session, last);
    session = await askWhatNext(context, session);
  }
}

export async function newRun(context: Context, options: ModeOptions): Promise<void> {
  await playRuns(context, await context.store.startRun(await askSetup(context, options)));
}

export async function playTutorial(context: Context): Promise<void> {
  const { io, store } = context;
  io.say(
    'The tutorial: the start of a Descent. Answer with a number or a name, or type title to leave.',
  );
  const session = await store.startUnsaved(tutorialSetup(await store.ruleset('standard')));
  const last = await play(context, session, makeTutor());
  if (!last) return;
  store.profile.finishTutorial();
  const { title, lines } = tutorialFarewell(last);
  io.say('', `${title}.`, ...lines, '');
}
