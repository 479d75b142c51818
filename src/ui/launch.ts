import type { DuelFormat, HeroSetup, Mode, Opponent } from '../core/modes';
import type { SettingsFile } from '../storage/settings/types';
import type { Replay, Session, Store } from '../storage/types';

/** A mode's options as the command line gave them. A front end asks for what is left out. */
export interface ModeOptions {
  mode: Mode;
  seed?: string;
  /** Descent. */
  name?: string;
  /** Duel. */
  format?: DuelFormat;
  opponent?: Opponent;
  /** Duel. If only one was given, the second is rolled without asking. */
  heroes?: HeroSetup[];
}

/** A run is opened before the screen is, so that a refusal is an ordinary error message. */
export type Start =
  | { at: 'title' }
  | { at: 'new-run'; options: ModeOptions }
  | { at: 'run'; session: Session }
  | { at: 'replay'; replay: Replay };

/** What the command line hands to either front end. */
export interface Launch {
  start: Start;
  store: Store;
  settings: SettingsFile;
  version: string;
  /** Where the browser's inspector is served, with `--inspect`. */
  inspectorUrl: string | null;
  /** Tells that inspector which step of a replay is being watched. */
  onReplayStep?: (replay: Replay, step: number) => void;
}
