import type { GameEvent } from '../../../core/events';
import type { ShownFrame } from '../../../game/shown';
import type { LogEntry } from '../host';
import type { Ui } from '../../widgets';
import { Playback } from './playback';

/** A step as it is shown: its events up to the end of the battle, and its lines in the log. */
export class ShownStep {
  readonly playback: Playback;
  readonly endsBattle: boolean;

  constructor(
    ui: Ui,
    readonly before: ShownFrame,
    readonly after: ShownFrame,
    hpBefore: ReadonlyMap<string, number>,
  ) {
    const end = after.events.findIndex(({ type }) => type === 'battle-ended');
    this.endsBattle = end >= 0;
    const events: GameEvent[] = this.endsBattle ? after.events.slice(0, end + 1) : after.events;
    this.playback = new Playback(ui, events, hpBefore);
  }

  /** The log, less the lines for what has not been shown yet. */
  logSoFar(log: readonly LogEntry[]): readonly LogEntry[] {
    const shown = this.playback.past.length;
    const next = log.findIndex(({ step, event = 0 }) => step === this.after.step && event >= shown);
    return next < 0 ? log : log.slice(0, next);
  }
}
