import { Failure } from '../storage/failure';
import type { Start } from '../ui/launch';
import type { Context } from './context';
import { complain } from './errors';
import { openFrontEnd } from './front-end';
import type { PlayFlags } from './options';

async function latestUnfinished({ store }: Context): Promise<Start> {
  const { runs, problems } = await store.unfinishedRuns();
  const [latest] = runs;
  // A file that cannot be read may be the very run that was meant, so it is not passed over unsaid.
  const [problem] = problems;
  if (!latest) throw new Failure(problem ?? 'No run is unfinished. "battlecode" starts a new one.');
  if (problem) complain(problem);
  return { at: 'run', session: await store.continueRun(latest.file), passedOver: problem };
}

export function continueRun(
  context: Context,
  run: string | undefined,
  flags: PlayFlags,
): Promise<void> {
  return openFrontEnd(context, flags, async () =>
    run === undefined
      ? latestUnfinished(context)
      : { at: 'run', session: await context.store.continueRun(run) },
  );
}
