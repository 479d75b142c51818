import { bestRungs, difficultyOf } from '../storage/ladder';
import { safeJson } from '../storage/text';
import type { RunEntry } from '../storage/types';
import type { Context } from './context';
import { complain } from './errors';

/** `classBest` is the highest difficulty that the run's class has won at, in any run. */
function withRungs(entries: readonly RunEntry[]): object[] {
  const best = bestRungs(entries);
  return entries.map((run) => ({
    ...run,
    difficulty: difficultyOf(run),
    classBest: best.get(run.class ?? '') ?? null,
  }));
}

export async function runs({ store }: Context, { json }: { json?: boolean }): Promise<void> {
  const list = await store.listRuns();
  const lines = json
    ? [safeJson(withRungs(list.runs))]
    : (await import('../ui/text/history')).historyLines(await store.ruleset('standard'), list);
  process.stdout.write(`${lines.join('\n')}\n`);
  for (const problem of list.problems) complain(problem);
}
