import { Failure } from '../storage/failure';
import { unfinishedRuns } from '../storage/history';
import type { Context } from './context';
import { complain } from './errors';
import { openFrontEnd } from './front-end';
import type { PlayFlags } from './options';

async function latestUnfinished({ home }: Context): Promise<string> {
  const { runs, problems } = await unfinishedRuns(home);
  const [latest] = runs;
  // A file that cannot be read may be the very run that was meant, so it is not passed over unsaid.
  const [problem] = problems;
  if (!latest) throw new Failure(problem ?? 'No run is unfinished. "battlecode" starts a new one.');
  if (problem) complain(problem);
  return latest.file;
}

export function continueRun(
  context: Context,
  run: string | undefined,
  flags: PlayFlags,
): Promise<void> {
  return openFrontEnd(context, flags, async () => ({
    at: 'run',
    session: await context.store.continueRun(run ?? (await latestUnfinished(context))),
  }));
}
