import type { GameEvent } from '../../../core/events';
import { clamp, sum } from '../../../core/lists';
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

interface Beat {
  event: GameEvent;
  start: number;
}

function actorOf(event: GameEvent): string | undefined {
  if (event.type === 'cast' || event.type === 'reaction') return event.wizard;
  if (event.type === 'move' || event.type === 'monster-move') return event.unit;
  if (event.type === 'damage' && event.cause === 'blow') return event.source;
  return undefined;
}

/** Spreads one step's events over a moment, so that they are seen one after another. */
export class Playback {
  private readonly beats: Beat[];
  private readonly animation: Animation;

  /**
   * Without a `ui` it is over from the start. `hpBefore` keeps a killing blow from draining more
   * than there was.
   */
  constructor(
    ui: Ui | null,
    events: readonly GameEvent[],
    private readonly hpBefore: ReadonlyMap<string, number>,
  ) {
    const total = sum(events.map(({ type }) => BEATS[type] ?? 0));
    const pace = Math.min(1, LONGEST_MS / total);
    let clock = 0;
    this.beats = events.map((event) => {
      const beat = { event, start: clock };
      clock += (BEATS[event.type] ?? 0) * pace;
      return beat;
    });
    this.animation = ui?.animate(clock > 0 ? clock + DRAIN_MS / 2 : 0) ?? OVER;
  }

  get done(): boolean {
    return this.animation.done;
  }

  /** The events that have been shown so far. */
  get past(): GameEvent[] {
    return this.begun.map(({ event }) => event);
  }

  /** How long ago an event was shown. Once the playback is over, everything is long ago. */
  age(event: GameEvent): number {
    const beat = this.beats.find((it) => it.event === event);
    return this.done || !beat ? Infinity : this.animation.elapsed - beat.start;
  }

  cue(unit: string): Cue {
    const cue = { ...AT_REST };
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

  private get begun(): Beat[] {
    return this.done ? this.beats : this.beats.filter((it) => it.start <= this.animation.elapsed);
  }
}

export const AT_REST: Cue = { flash: false, acting: false, draining: 0, lost: 0, gained: 0 };
