import type { Shown, ShownFrame } from '../../game/shown';
import type { View } from '../../game/views';

/** A frame's view, which is always one of the scenes that the caller was made for. */
export function viewOf<Name extends View['scene']>(
  { view }: ShownFrame,
  ...scenes: Name[]
): Shown<Extract<View, { scene: Name }>> {
  if (!scenes.some((scene) => scene === view.scene)) {
    throw new Error(`A scene for ${scenes.join(', ')} was given ${view.scene}.`);
  }
  return view as Shown<Extract<View, { scene: Name }>>;
}
