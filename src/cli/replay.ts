import { idOf } from '../storage/entry';
import { Failure } from '../storage/failure';
import { findRunFile } from '../storage/run-ids';
import type { Context } from './context';
import { openFrontEnd } from './front-end';
import type { PlayFlags } from './options';

async function verify({ home }: Context, run: string): Promise<void> {
  const file = findRunFile(home, run);
  const { verifyRun } = await import('../storage/verify');
  const { SHIPPED } = await import('../content/shipped');
  const { lastStep, rules: version, otherRules, difference } = verifyRun(file, SHIPPED);
  const rules =
    otherRules.length > 0
      ? ` It was played under rules version ${otherRules.join(' and ')}, and these are version ${version}.`
      : '';
  if (difference) {
    throw new Failure(
      `${idOf(file)} first differs at step ${difference.step}: ${difference.what}.${rules} It can still be watched.`,
    );
  }
  process.stdout.write(`${idOf(file)} is verified: steps 0 to ${lastStep} match.${rules}\n`);
}

export function replay(
  context: Context,
  run: string,
  flags: PlayFlags & { verify?: boolean },
): Promise<void> {
  if (flags.verify) return verify(context, run);
  return openFrontEnd(context, flags, async () => ({
    at: 'replay',
    replay: await context.store.openReplay(run),
  }));
}
