import type { Mode } from '../core/modes';
import type { Context } from './context';
import { openFrontEnd } from './front-end';
import { readModeOptions } from './mode-options';
import type { ModeFlags, PlayFlags } from './options';

/** `descent`, `campaign` and `duel`. */
export async function play(
  context: Context,
  mode: Mode,
  flags: ModeFlags & PlayFlags,
): Promise<void> {
  const options = await readModeOptions(context.store, mode, flags);
  return openFrontEnd(context, flags, () => ({ at: 'new-run', options }));
}
