import type { Action } from '../../core/actions';

/** How far a search is believed. Each is in log-odds: near an even chance, 0.04 is one point. */
export interface Caution {
  /** An action is studied if a glance puts it at least this far ahead of the expert's. */
  promise: number;
  /** The expert's action keeps first place unless another is this far ahead. */
  headStart: number;
  /** And by so many standard errors of the samples. This one is a plain number. */
  errors: number;
  /** Two actions may seem this far apart by the evaluation's own errors, so less is no mistake. */
  blur: number;
}

/** Every action gets a glance, the likely ones a study, and those that a verdict rests on a proof. */
export type Depth = 'glance' | 'study' | 'proof';

/** A way to find the chance to win after each action of one position. */
export interface Search {
  /** The chance in each sample. Every action meets the same luck in the same sample. */
  chances(action: Action, depth: Depth): number[];
  cautionFor(action: Action): Caution;
}
