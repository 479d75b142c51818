import type { RunEntry } from '../../storage/types';
import { recordLines, runLine } from '../text/history';
import { count } from '../text/phrases';
import { type Context, attempt } from './context';
import type { Option } from './options';
import { choose } from './questions';
import { watch } from './replay';
import { playRuns } from './runs';

const PAGE = 10;

/** A page of runs at a time. `null` is going back. */
export async function pickRun(
  { io, store }: Context,
  title: string,
  runs: readonly RunEntry[],
): Promise<RunEntry | null> {
  const ruleset = await store.ruleset();
  for (let first = 0; ; first += PAGE) {
    const page = runs
      .slice(first, first + PAGE)
      .map((run) => ({ name: run.id, label: runLine(ruleset, run), value: run }));
    const older = runs.length - first - PAGE;
    const more: Option<'older'>[] =
      older > 0
        ? [{ name: 'older', label: `Older: ${count(older, 'more run')}`, value: 'older' }]
        : [];
    const picked = await choose<RunEntry | 'older' | 'back'>(io, {
      title,
      options: [...page, ...more, { name: 'back', value: 'back' }],
    });
    if (picked !== 'older') return picked === 'back' ? null : picked;
  }
}

export async function browseHistory(context: Context): Promise<void> {
  const { io, store } = context;
  const ruleset = await store.ruleset();
  const { runs, problems } = await store.listRuns();
  io.say(...problems, ...(runs.length > 0 ? recordLines(ruleset, runs) : ['No runs yet.']));
  while (runs.length > 0) {
    const run = await pickRun(context, 'Runs, newest first:', runs);
    if (!run) return;
    const summary = await store.readSummary(run);
    const deed = await choose(io, {
      title: `${runLine(ruleset, run)}:`,
      options: [
        { name: 'replay', aliases: ['watch'], value: 'replay' },
        { name: 'summary', value: 'summary', disabled: summary ? undefined : 'there is none' },
        { name: 'continue', value: 'continue', disabled: run.outcome ? 'it is over' : undefined },
        { name: 'back', value: 'back' },
      ],
    });
    if (deed === 'continue') return playRuns(context, await store.continueRun(run.file));
    if (deed === 'replay')
      await attempt(io, async () => watch(context, await store.openReplay(run.file)));
    if (deed === 'summary' && summary)
      io.say(...summary.text.split(/\r?\n/), `This is the file ${summary.file}`);
  }
}
