import type { Action } from '../../core/actions';
import type { ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { SettingsFile } from '../../storage/settings/types';
import type { Replay, Session, Store } from '../../storage/types';
import type { Launch, ModeOptions } from '../launch';
import type { Text, Ui } from '../widgets';

/** Someone at the player's shoulder: the tutorial. It takes the place of the once-only hints. */
export interface Guide {
  /** What to say about this frame. It is asked once a step, and shown until the next. */
  advise(frame: ShownFrame): Text | null;
  /** Called after each action. Returning true ends play there, and `end` is called. */
  isFinished(frame: Frame, action: Action): boolean;
  /** In place of the end screen, also when the game ends first. */
  end(frame: Frame): void;
}

/** How a screen gets to the others without importing them. */
export interface App {
  readonly ui: Ui;
  readonly store: Store;
  readonly settings: SettingsFile;
  readonly inspectorUrl: string | null;
  readonly onReplayStep?: Launch['onReplayStep'];
  showTitle(): void;
  /** With a frame, help puts first the topic that suits it. */
  showHelp(frame?: ShownFrame): void;
  showSettings(): void;
  /** Asks for what the options leave out, and then plays. */
  newRun(options: ModeOptions): void;
  play(session: Session, guide?: Guide): void;
  /** Opens over the present screen, and returns to it. */
  watch(replay: Replay): void;
  /** Runs work that loads or stores something, while keys wait. If it is refused, the player is told why. */
  attempt(work: () => Promise<unknown>): void;
  quit(): void;
}
