import type { Ruleset } from '../../../content/ruleset';
import { boardOf } from '../../../storage/statistics';
import type { RunEntry } from '../../../storage/types';
import { dayOf, marksOf, modLines, runResult, runTitle } from '../../text/history';
import { BOARD_NAMES } from '../../text/names';
import { capital, count } from '../../text/phrases';
import { choose, inform, span, type MenuItem } from '../../widgets';
import type { App } from '../app-context';

const SUMMARY_WIDTH = 100;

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
    choose: () => app.play(store.continueRun(run.file)),
  };
  choose(ui, {
    title: `${BOARD_NAMES[boardOf(run)]}, ${dayOf(run)}`,
    body: [
      `${runTitle(run)}.\n`,
      `${capital(runResult(ruleset, run))}, score ${run.score}, ${count(run.steps, 'step')}.\n`,
      ...[...modLines(run.setup), ...marksOf(run)].map((mark) => `${capital(mark)}.\n`),
      span(`Seed ${run.seed}, run ${run.id}`, 'dim'),
    ],
    items: [
      run.outcome === null ? resume : summary,
      {
        label: 'Watch the replay',
        command: 'watch',
        choose: () => app.watch(store.openReplay(run.file)),
      },
      {
        label: "Open the coach's review",
        command: 'review',
        choose: () => app.review(store.openReplay(run.file), run),
      },
      {
        label: 'Start a new run on this seed',
        command: 'same-seed',
        choose: () => app.play(store.startRun(run.setup)),
      },
    ],
  });
}

/** A finished run's story, under the two files that a friend could be sent. */
export async function showSummary({ ui, store }: App, run: RunEntry): Promise<void> {
  const summary = await store.readSummary(run);
  const replay = [span('To replay: ', 'dim'), span(run.file, 'info'), '\n\n'];
  const kept = summary?.file ? [span('This text: ', 'dim'), span(summary.file, 'info'), '\n'] : [];
  const body = [kept, replay, summary?.text.trimEnd() ?? 'No summary can be made of this file.'];
  inform(ui, 'Summary', body, SUMMARY_WIDTH);
}
