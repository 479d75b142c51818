import type { Context } from './context';
import { openFrontEnd } from './front-end';
import type { PlayFlags } from './options';

export function title(context: Context, flags: PlayFlags): Promise<void> {
  return openFrontEnd(context, flags, () => ({ at: 'title' }));
}
