import type { Ui } from '../toolkit';
import { LiveInspector, type Playing } from './live';
import { ReplayInspector, type Watching } from './replay';

/** Starts to keep a game's latest turns, so that they are there when the inspector is opened. */
export function attachInspector(
  ui: Ui,
  playing: Playing,
): Pick<LiveInspector, 'toggle' | 'afterwards' | 'close'> {
  return new LiveInspector(ui, playing);
}

export function inspectReplay(
  ui: Ui,
  watching: Watching,
): Pick<ReplayInspector, 'toggle' | 'close'> {
  return new ReplayInspector(ui, watching);
}
