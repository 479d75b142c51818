import type { RunEntry } from '../../storage/types';
import type { App } from '../app-context';
import { type MenuItem, type Ui, choose, inform, span } from '../toolkit';
import { runResult, runTitle } from '../words/history';
import { capital, count } from '../words/phrases';

const SUMMARY_WIDTH = 100;

function reading(ui: Ui, { text, file }: { file: string; text: string }): MenuItem {
  const body = [text, '\n', span(file, 'info')];
  return {
    label: 'Read the summary',
    command: 'summary',
    choose: () => inform(ui, 'Summary', body, SUMMARY_WIDTH),
  };
}

/** What can be done with a stored run. The first choice is the likeliest. */
export async function openRunMenu(app: App, run: RunEntry): Promise<void> {
  const { ui, store } = app;
  const summary = run.outcome === null ? null : await store.readSummary(run);
  const resume: MenuItem = {
    label: 'Continue',
    command: 'resume',
    choose: () => app.attempt(async () => app.play(await store.continueRun(run.id))),
  };
  choose(ui, {
    title: runTitle(run),
    body: [
      `${capital(runResult(run))}, score ${run.score}, ${count(run.steps, 'step')}.\n`,
      span(`Seed ${run.seed}, run ${run.id}`, 'dim'),
    ],
    items: [
      ...(run.outcome === null ? [resume] : []),
      ...(summary ? [reading(ui, summary)] : []),
      {
        label: 'Watch the replay',
        command: 'watch',
        choose: () => app.attempt(async () => app.watch(await store.openReplay(run.id))),
      },
      {
        label: 'Start a new run on this seed',
        command: 'same-seed',
        choose: () => app.attempt(async () => app.play(await store.startRun(run.setup))),
      },
    ],
  });
}
