import type { Setup } from '../core/modes';
import { machinesOf } from '../game/charts';
import type { Replay, Session } from '../storage/types';
import { chartOf } from './definitions';
import type { Feed } from './feed';
import type { RunMessage } from './messages';
import { Recording } from './recording';
import { StoredTimeline } from './stored';
import type { Turn } from './timeline';

/** How many earlier turns a page is given when a replay jumps. */
const TURNS_BEFORE_JUMP = 10;

function introduce({ mode, seed }: Setup, statelyUrl: string): RunMessage {
  // Functions go by name, as @statelyai/inspect itself would write them.
  const json = JSON.stringify(
    machinesOf(mode).map((machine) => machine.config),
    (_, value: unknown) => (typeof value === 'function' ? { type: value.name } : value),
  );
  return {
    type: 'run',
    mode,
    seed,
    chart: chartOf(mode),
    definitions: JSON.parse(json),
    statelyUrl,
  };
}

/** Decides what the pages are shown: the game in play, or the replay that is being watched. */
export class Broadcast {
  private recording: Recording | null = null;
  private watching: { replay: Replay; upTo: { last: number } } | null = null;

  constructor(
    private readonly feed: Feed,
    private readonly statelyUrl: string,
  ) {}

  /** Shows this game from now on, in place of any other. */
  watch(session: Session): void {
    this.recording?.close();
    this.watching = null;
    this.recording = new Recording(session);
    this.recording.onTurn = () => this.feed.wake();
    this.feed.show(introduce(session.game.setup, this.statelyUrl), this.recording.timeline);
  }

  /** Shows a replay as far as this step. A page cannot go backwards, so a jump starts it afresh. */
  showReplay(replay: Replay, step: number): void {
    const { watching } = this;
    if (watching?.replay === replay && [step - 1, step].includes(watching.upTo.last)) {
      watching.upTo.last = step;
      return this.feed.wake();
    }
    const run = introduce(replay.entry.setup, this.statelyUrl);
    const stored = new StoredTimeline(replay, run.chart);
    const first = Math.max(0, step - TURNS_BEFORE_JUMP);
    const upTo = { first, last: step, turn: (at: number): Turn => stored.turn(at) };
    this.watching = { replay, upTo };
    this.feed.show(run, upTo);
  }

  close(): void {
    this.recording?.close();
    this.feed.close();
  }
}
