import type { RunEntry } from '../../storage/types';
import { namesAmong, recordLines, runLine } from '../text/history';
import { count } from '../text/phrases';
import { attempt, type Context } from './context';
import type { Option } from './options';
import { choose, chooseName } from './questions';
import { watch } from './replay';
import { review } from './review';
import { playRuns } from './runs';

const PAGE = 10;

/** A page of runs at a time. `null` is going back. */
export async function pickRun(
  { io, store }: Context,
  title: string,
  runs: readonly RunEntry[],
): Promise<RunEntry | null> {
  const ruleset = await store.ruleset('standard');
  const names = namesAmong(runs);
  for (let first = 0; ; first += PAGE) {
    const options: Option<RunEntry | 'older' | 'back'>[] = runs
      .slice(first, first + PAGE)
      .map((run) => ({ name: run.id, label: runLine(ruleset, run, names), value: run }));
    const older = runs.length - first - PAGE;
    if (older > 0)
      options.push({ name: 'older', label: `Older: ${count(older, 'more run')}`, value: 'older' });
    options.push({ name: 'back', value: 'back' });
    const picked = await choose(io, { title, options });
    if (picked !== 'older') return picked === 'back' ? null : picked;
  }
}

export async function browseHistory(context: Context): Promise<void> {
  const { io, store } = context;
  const ruleset = await store.ruleset('standard');
  const { runs, problems } = await store.listRuns();
  io.say(...problems, ...(runs.length > 0 ? recordLines(ruleset, runs) : ['No runs yet.']));
  while (runs.length > 0) {
    const run = await pickRun(context, 'Runs, newest first:', runs);
    if (!run) return;
    const summary = await store.readSummary(run);
    const deed = await chooseName(io, `${runLine(ruleset, run, namesAmong(runs))}:`, [
      { name: 'replay', aliases: ['watch'] },
      { name: 'summary', disabled: summary ? undefined : 'there is none' },
      { name: 'continue', disabled: run.outcome ? 'it is over' : undefined },
      { name: 'back' },
      { name: 'review' },
    ]);
    if (deed === 'continue') return playRuns(context, await store.continueRun(run.file));
    if (deed === 'replay' || deed === 'review') {
      const open = deed === 'review' ? review : watch;
      const practice = await attempt(io, async () =>
        open(context, await store.openReplay(run.file)),
      );
      if (practice) return playRuns(context, practice);
    }
    if (deed === 'summary' && summary)
      io.say(...summary.text.split(/\r?\n/), `This is the file ${summary.file}`);
  }
}
