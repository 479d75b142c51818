import type { Action } from '../core/actions';
import type { ShownFrame } from '../game/shown';

/** The game's own words, which belong to the front ends. */
export interface Narrator {
  /** One of a frame's actions, such as "Fire casts Firebolt at Imp". */
  action(frame: ShownFrame, action: Action): string;
  /** The lines of the log, each with the index of the last event that it tells. */
  story(frame: ShownFrame, previous: ShownFrame | null): { event: number; text: string }[];
}
