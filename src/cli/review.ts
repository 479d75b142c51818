import { parentPort } from 'node:worker_threads';
import { safeJson } from '../storage/text';
import type { Replay } from '../storage/types';
import { hireAnalyst, serveAsAnalyst } from './analysts';
import type { Context } from './context';
import { complain } from './errors';
import { openFrontEnd } from './front-end';
import type { PlayFlags } from './options';

async function printReview({ store }: Context, run: string): Promise<void> {
  const { reviewRun } = await import('../bots/review/reviewer');
  const { habitLines, turningPointLines } = await import('../ui/text/coach/review');
  const { plainText } = await import('../ui/widgets/text');
  const replay = await store.openReplay(run);
  const { id, mode, outcome, assisted } = replay.entry;
  if (outcome === null && !assisted) complain(`${id} is not over, so it is marked as assisted.`);
  store.markAssisted(replay.entry);
  const found = await reviewRun(replay, { hire: hireAnalyst });
  if (!found) return;
  const turningPoints = found.turningPoints.map((point) => ({
    ...point,
    text: turningPointLines(replay, found, point.step).map(plainText).join(' '),
  }));
  const habits = habitLines(replay, found).map(plainText);
  const whole = { run: id, mode, outcome, chanceOf: 'expert', habits, ...found, turningPoints };
  process.stdout.write(`${safeJson(whole)}\n`);
}

export function review(
  context: Context,
  run: string,
  flags: PlayFlags & { json?: boolean },
): Promise<void> {
  const open = (): Promise<Replay> => context.store.openReplay(run);
  if (parentPort) return serveAsAnalyst(parentPort, open);
  if (flags.json) return printReview(context, run);
  return openFrontEnd(context, flags, async () => ({ at: 'review', replay: await open() }));
}
