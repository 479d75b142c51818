import type { Ruleset } from '../../../content/ruleset';
import type { RunEntry } from '../../../storage/types';
import type { App } from '../app-context';
import { type MenuItem, choose, span } from '../../widgets';
import { dayOf, runResult, runTitle } from '../../text/history';
import { MODE_NAMES } from '../../text/names';
import { capital, count } from '../../text/phrases';
import { showSummary } from './summary';

/** What can be done with a stored run. The first choice is the likeliest. */
export function openRunMenu(app: App, ruleset: Ruleset, run: RunEntry): void {
  const { ui, store } = app;
  const summary: MenuItem = {
    label: 'Read the summary',
    command: 'summary',
    choose: () => app.attempt(() => showSummary(app, run)),
  };
  const resume: MenuItem = {
    label: 'Continue',
    command: 'resume',
    choose: () => app.attempt(async () => app.play(await store.continueRun(run.file))),
  };
  choose(ui, {
    title: `${MODE_NAMES[run.mode]}, ${dayOf(run)}`,
    body: [
      `${runTitle(run)}.\n`,
      `${capital(runResult(ruleset, run))}, score ${run.score}, ${count(run.steps, 'step')}.\n`,
      span(`Seed ${run.seed}, run ${run.id}`, 'dim'),
    ],
    items: [
      run.outcome === null ? resume : summary,
      {
        label: 'Watch the replay',
        command: 'watch',
        choose: () => app.attempt(async () => app.watch(await store.openReplay(run.file))),
      },
      {
        label: 'Start a new run on this seed',
        command: 'same-seed',
        choose: () => app.attempt(async () => app.play(await store.startRun(run.setup))),
      },
    ],
  });
}
