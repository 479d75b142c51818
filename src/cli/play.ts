import type { Mode } from '../core/modes';
import type { Context } from './context';
import { openFrontEnd } from './front-end';
import { readModeOptions } from './mode-options';
import type { ModeFlags, PlayFlags } from './options';

/** `descent`, `campaign` and `duel`. */
export function play(context: Context, mode: Mode, flags: ModeFlags & PlayFlags): Promise<void> {
  const options = readModeOptions(mode, flags);
  return openFrontEnd(context, flags, () => ({ at: 'new-run', options }));
}
