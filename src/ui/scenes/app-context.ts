import type { Shown, ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { PartyView } from '../../game/views';
import type { Replay, RunEntry, Session } from '../../storage/types';
import type { Launch, ModeOptions } from '../launch';
import type { Tutor } from '../text/tutorial';
import type { Ui } from '../widgets';

/** Someone at the player's shoulder: the tutorial, or `mod try`. It takes the place of the once-only hints. */
export interface Guide extends Omit<Tutor, 'prepare'> {
  /** In place of the end screen, also when the game ends first. */
  end(frame: Frame): void;
  /** While a mod is being tried, loads it again. */
  reload?: () => void;
}

/** A screen that shows a game, which the build sheet and the compendium then tell of. */
export interface ShowsGame {
  readonly shownFrame: ShownFrame;
}

/** The party of a Descent, once it has been chosen. */
export const partyIn = ({ view }: ShownFrame): Shown<PartyView> | undefined =>
  'hero' in view ? view : undefined;

/** How a screen gets to the others without importing them. */
export interface App extends Pick<
  Launch,
  'store' | 'settings' | 'rules' | 'inspectorUrl' | 'onReplayStep' | 'hireAnalyst'
> {
  readonly ui: Ui;
  showTitle(): void;
  /** With a frame, help puts first the topic that suits it. */
  showHelp(frame?: ShownFrame): void;
  /** These two tell of the game that is open, if there is one. */
  showBuild(): void;
  showCompendium(): void;
  showSettings(): void;
  /** Asks for what the options leave out, and then plays. */
  newRun(options: ModeOptions): void;
  play(session: Session | Promise<Session>, guide?: Guide): void;
  /** Opens over the present screen, and returns to it. */
  watch(replay: Replay | Promise<Replay>, from?: number): void;
  /** `listed` is the run's row in an open history, which is given its new marks. */
  review(replay: Replay | Promise<Replay>, listed?: RunEntry): void;
  /** Runs work that loads or stores something, while keys wait. If it is refused, the player is told why. */
  attempt(work: () => Promise<unknown>): void;
  quit(): void;
}
