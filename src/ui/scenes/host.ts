import type { Action } from '../../core/actions';
import type { Shown, ShownFrame } from '../../game/shown';
import type { View } from '../../game/views';
import type { LogLine } from '../text/narration';
import type { Key, Scene, Text, Ui } from '../widgets';

/** What a battle or map scene draws from. Play, replays and the inspector all provide one. */
export interface Host {
  readonly ui: Ui;
  /** Its view is always one that the scene was made for. */
  readonly frame: ShownFrame;
  /** The step before, if the scene got here by one step. */
  readonly previous: ShownFrame | null;
  /** The last few dozen steps, oldest first and ending with `frame`. */
  readonly recent: readonly ShownFrame[];
  /** Oldest first, and up to date before the scene hears of a step. */
  readonly log: readonly LogLine[];
  /** Only watching: no key arrives, `submit` does nothing, and no pop-up may open. */
  readonly readOnly: boolean;
  /** Whether the inspector holds the display, at a breakpoint or a pause. */
  isHeld(): boolean;
  /** The scene's `update` or `finish` is called before this returns. */
  submit(action: Action): void;
  /** Adds a line of the screen's own to the log, such as why a key did nothing. */
  say(text: Text): void;
}

export interface GameScene extends Scene {
  /** The host has moved on by one step, to a frame that is still this scene's. */
  update?(): void;
  /**
   * Called instead when the step leads to another scene or ends the game. `host.frame` stays as it
   * was, so that the last blow can be shown, until the scene calls `done`.
   */
  finish?(next: ShownFrame, done: (forNextScene?: Key) => void): void;
}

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
