import type { Chart } from './chart';
import type { Turn } from './timeline';

/** Says which run the turns that follow belong to. */
export interface RunMessage {
  type: 'run';
  mode: string;
  seed: string;
  chart: Chart;
  /** The machines' definitions as xstate takes them, for the Stately Inspector. */
  definitions: { id?: string }[];
  statelyUrl: string;
}

/** All that the game ever tells a page. A page tells the game nothing. */
export type Message = RunMessage | { type: 'turn'; turn: Turn };
