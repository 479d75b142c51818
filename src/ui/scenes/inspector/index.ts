import type { Ui } from '../../widgets';
import { LiveInspector, type Playing } from './live';
import { ReplayInspector, type Watching } from './replay';

/** The inspector is made when it is first opened. Until then it costs a turn nothing. */
export function attachInspector(
  ui: Ui,
  playing: Playing,
): Pick<LiveInspector, 'toggle' | 'afterwards' | 'close'> {
  let inspector: LiveInspector | undefined;
  return {
    toggle: () => (inspector ??= new LiveInspector(ui, playing)).toggle(),
    afterwards: (then) => (inspector ? inspector.afterwards(then) : then()),
    close: () => inspector?.close(),
  };
}

export function inspectReplay(
  ui: Ui,
  watching: Watching,
): Pick<ReplayInspector, 'toggle' | 'close'> {
  return new ReplayInspector(ui, watching);
}
