import { safeJson } from '../storage/text';
import type { Context } from './context';
import { complain } from './errors';

export async function runs({ store }: Context, { json }: { json?: boolean }): Promise<void> {
  const list = await store.listRuns();
  const lines = json
    ? [safeJson(list.runs)]
    : (await import('../ui/text/history')).historyLines(await store.ruleset('standard'), list);
  process.stdout.write(`${lines.join('\n')}\n`);
  for (const problem of list.problems) complain(problem);
}
