import { eventsOf, type EventOf, type GameEvent } from '../../../core/events';
import { at, clamp, sum } from '../../../core/lists';
import type { ShownFrame } from '../../../game/shown';
import type { LogLine } from '../../text/narration';
import type { Animation, Ui } from '../../widgets';

/** How long each kind of event holds the eye, in milliseconds. The rest take no time. */
const BEATS: Partial<Record<GameEvent['type'], number>> = {
  move: 240,
  cast: 110,
  'monster-move': 110,
  damage: 190,
  dodged: 150,
  healed: 130,
  rested: 130,
  reaction: 200,
  summoned: 130,
  reinforced: 130,
  phase: 300,
  rose: 160,
  slain: 160,
  fell: 260,
  'battle-ended': 200,
};

/** A busy step plays faster, so that none takes longer than this. */
const LONGEST_MS = 1500;
const FLASH_MS = 110;
const DRAIN_MS = 320;
const OVER: Animation = { elapsed: 0, progress: 1, done: true };

/** How a unit looks at one instant of a step. */
export interface Cue {
  /** It has just been hit. */
  flash: boolean;
  /** It is the one who strikes, casts or rolls. */
  acting: boolean;
  /** Damage that its bar still shows draining away. */
  draining: number;
  lost: number;
  gained: number;
}

function actorOf(event: GameEvent): string | undefined {
  if (event.type === 'cast' || event.type === 'reaction') return event.wizard;
  if (event.type === 'move' || event.type === 'monster-move') return event.unit;
  if (event.type === 'damage' && event.cause === 'blow') return event.source;
  return undefined;
}

/** Spreads one step's events over a moment, so that they are seen one after another. */
export class Playback {
  /** When each event is shown. */
  private readonly starts: number[];
  private readonly animation: Animation;

  /**
   * Without a `ui` it is over from the start. `hpBefore` keeps a killing blow from draining more
   * than there was.
   */
  constructor(
    ui: Ui | null,
    private readonly events: readonly GameEvent[],
    private readonly hpBefore: ReadonlyMap<string, number> = new Map(),
  ) {
    const total = sum(events.map(({ type }) => BEATS[type] ?? 0));
    const pace = Math.min(1, LONGEST_MS / total);
    let clock = 0;
    this.starts = events.map(({ type }) => {
      const start = clock;
      clock += (BEATS[type] ?? 0) * pace;
      return start;
    });
    this.animation = ui?.animate(clock > 0 ? clock + DRAIN_MS / 2 : 0) ?? OVER;
  }

  get done(): boolean {
    return this.animation.done;
  }

  /** The events that have been shown so far. */
  get past(): GameEvent[] {
    return this.events.filter((event) => this.age(event) >= 0);
  }

  /** How long ago an event was shown. Once the playback is over, everything is long ago. */
  age(event: GameEvent): number {
    return this.done
      ? Infinity
      : this.animation.elapsed - at(this.starts, this.events.indexOf(event));
  }

  moveOf(unit: string): EventOf<'move'> | undefined {
    return eventsOf(this.past, 'move').find((move) => move.unit === unit);
  }

  cue(unit: string): Cue {
    const cue = { flash: false, acting: false, draining: 0, lost: 0, gained: 0 };
    let hp = this.hpBefore.get(unit) ?? Infinity;
    for (const event of this.past) {
      const age = this.age(event);
      if (actorOf(event) === unit && age < (BEATS[event.type] ?? 0)) cue.acting = true;
      if (event.type === 'healed' && event.unit === unit) {
        cue.gained += event.amount;
        hp = event.hp;
      }
      if (event.type === 'rested' && event.unit === unit) cue.gained += event.health;
      if (event.type === 'damage' && event.target === unit && event.amount > 0) {
        cue.lost += event.amount;
        cue.flash ||= age < FLASH_MS;
        cue.draining += clamp(hp - event.hp, 0, event.amount) * Math.max(0, 1 - age / DRAIN_MS);
        hp = event.hp;
      }
    }
    return cue;
  }
}

/** For when no step is being shown: everyone is at rest. */
export const STILL = new Playback(null, []);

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
    const events = this.endsBattle ? after.events.slice(0, end + 1) : after.events;
    this.playback = new Playback(ui, events, hpBefore);
  }

  /** The log, less the lines for what has not been shown yet. */
  logSoFar(log: readonly LogLine[]): readonly LogLine[] {
    const shown = this.playback.past.length;
    const next = log.findIndex(({ step, event }) => step === this.after.step && event >= shown);
    return next < 0 ? log : log.slice(0, next);
  }
}
