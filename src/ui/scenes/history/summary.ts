import type { RunEntry } from '../../../storage/types';
import type { App } from '../app-context';
import { inform, span } from '../../widgets';

const SUMMARY_WIDTH = 100;

/** A finished run's story, under the two files that a friend could be sent. */
export async function showSummary({ ui, store }: App, run: RunEntry): Promise<void> {
  const summary = await store.readSummary(run);
  const replay = [span('To replay: ', 'dim'), span(run.file, 'info'), '\n\n'];
  const body = summary
    ? [span('This text: ', 'dim'), span(summary.file, 'info'), '\n', replay, summary.text.trimEnd()]
    : [replay, 'The file with the summary is gone.'];
  inform(ui, 'Summary', body, SUMMARY_WIDTH);
}
