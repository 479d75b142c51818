import type { Frame } from '../../../game/types';
import { makeTutor, tutorialFarewell } from '../../text/tutorial';
import { choose, joined, type MenuItem } from '../../widgets';
import type { App } from '../app-context';
import { tutorialSetup } from './first-floor';
import { showSignPage } from './sign-page';

function sayFarewell(app: App, frame: Frame): void {
  const { title, lines } = tutorialFarewell(frame);
  if (frame.ending?.cause !== 'abandoned') app.store.profile.finishTutorial();
  const descent: MenuItem = {
    label: 'Begin a real Descent',
    command: 'new-run',
    choose: () => app.newRun({ mode: 'descent' }),
  };
  const again: MenuItem = {
    label: 'Play the tutorial again',
    command: 'same-seed',
    choose: () => app.attempt(() => startTutorial(app)),
  };
  const leave: MenuItem = {
    label: 'Title screen',
    command: 'title-screen',
    choose: () => undefined,
  };
  app.showTitle();
  choose(app.ui, {
    title,
    body: joined(lines, '\n\n'),
    items: frame.ending ? [again, descent, leave] : [descent, again, leave],
  });
}

/** The start of a real Descent, unsaved, with a tutor's line under each scene. */
export async function startTutorial(app: App): Promise<void> {
  const tutor = makeTutor((command) => app.ui.keys.label(command));
  const session = await app.store.startUnsaved(tutorialSetup(await app.store.ruleset('standard')));
  app.play(session, {
    advise(frame) {
      // The page that is opened last is the first to be seen.
      for (const page of tutor.prepare(frame).toReversed()) showSignPage(app.ui, page);
      return tutor.advise(frame);
    },
    isFinished: tutor.isFinished,
    end: (frame) => sayFarewell(app, frame),
  });
}
