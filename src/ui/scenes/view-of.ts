import type { Shown } from '../../game/shown';
import type { View } from '../../game/views';
import type { Host } from './host';

/** The host's view, which is always one of the scenes that the caller was made for. */
export function viewOf<Name extends View['scene']>(
  host: Host,
  ...scenes: Name[]
): Shown<Extract<View, { scene: Name }>> {
  const { view } = host.frame;
  if (!scenes.some((scene) => scene === view.scene)) {
    throw new Error(`A scene for ${scenes.join(', ')} was given ${view.scene}.`);
  }
  return view as Shown<Extract<View, { scene: Name }>>;
}
