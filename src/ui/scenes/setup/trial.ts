import type { Trial } from '../../launch';
import { choose, span } from '../../widgets';
import type { App } from '../app-context';

/** `mod try`: an unsaved game, with a line under it that says how to load the mod again. */
export function playTrial(app: App, { name, session, reload }: Trial, again = false): void {
  const { ui } = app;
  // If the file now has a mistake, a pop-up names it, and the game beneath is still there.
  const load = (): void => app.attempt(async () => playTrial(app, await reload(), true));
  const offerAnother = (): void =>
    choose(ui, {
      title: session.frame().outcome === 'won' ? 'The run is won' : 'The run is over',
      body: `That was a trial of ${name}. Nothing was saved.`,
      needsAnswer: true,
      items: [
        {
          label: 'Load the mod again',
          command: 'reload',
          choose() {
            offerAnother();
            load();
          },
        },
        { label: 'Quit', command: 'quit', choose: () => app.quit() },
      ],
    });
  app.play(session, {
    advise: ({ step }) => [
      again && step === 0 ? `Loaded again: ${name}. ` : `Trying ${name}, unsaved. `,
      span(ui.keys.label('reload'), 'key'),
      ' reloads the mod.',
    ],
    isFinished: () => false,
    end: offerAnother,
    reload: load,
  });
}
