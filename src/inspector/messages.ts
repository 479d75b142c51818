import type { Line } from './explain/line';
import type { Turn } from './timeline';
import type { Vocabulary } from './vocabulary';

/** `over` is a run that has ended, and `left` one that the player has put aside. */
export type Standing = 'playing' | 'replaying' | 'over' | 'left';

/** Says which run the turns that follow belong to. */
export interface RunMessage extends Vocabulary {
  type: 'run';
  /** Tells this showing of a run from any other. */
  id: string;
  mode: string;
  seed: string;
  standing: Standing;
  /** The machines' definitions as xstate takes them, for the Stately Inspector. */
  definitions: { id?: string }[];
  statelyUrl: string;
}

/** All that the game tells a page unasked. */
export type Message =
  RunMessage | { type: 'turn'; turn: Turn } | { type: 'standing'; standing: Standing };

/** The answer to the one thing that a page can ask for: a turn played in the sandbox. */
export type WhatIfReply = { lines: Line[] } | { refusal: string };
