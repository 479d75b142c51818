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
import { askSetup } from './setup';
import { factsOf } from './situation';

function sayEnding({ io }: Context, session: Session, frame: ShownFrame): void {
  // The log has just told the first line.
  const { title, lines } = endingOf(frame);
  const heroes = frame.mode === 'duel' ? factsOf(frame).slice(-2) : [];
  io.say(...heroes, '', `${title}.`, ...lines.slice(1), ...scoreLines(session.game.score()));
  if (session.summaryFile) io.say(`A summary to share is in ${session.summaryFile}`);
}

/** The seed to play again with, or `null` for the title. */
async function askWhatNext(context: Context, { file, game }: Session): Promise<string | null> {
  const { io, store } = context;
  for (;;) {
    // Quit is first, so that a "1" typed once too often does not start a run.
    const next = await chooseName(io, 'What next?', [
      { name: 'quit' },
      { name: 'new run' },
      { name: 'same seed' },
      { name: 'replay', aliases: ['watch'] },
      { name: 'title' },
    ]);
    if (next === 'quit') quit();
    if (next === 'title') return null;
    if (next !== 'replay') return next === 'same seed' ? game.setup.seed : makeSeed();
    await attempt(io, async () => watch(context, await store.openReplay(file ?? '')));
  }
}

/** Plays a run to its end, and any more that the player asks for. */
export async function playRuns(context: Context, first: Session): Promise<void> {
  for (let session = first; ;) {
    const last = await play(context, session);
    if (!last) return;
    sayEnding(context, session, last);
    const seed = await askWhatNext(context, session);
    if (seed === null) return;
    session = await context.store.startRun({ ...session.game.setup, seed });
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
