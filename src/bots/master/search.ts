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

/** A way to find the chance to win after each action of one position. */
export interface Search {
  /**
   * The chance in each sample, for a glance or for a study. Every action meets the same luck in the
   * same sample, and a glance's samples are the first of a study's.
   */
  chances(action: Action, depth: 'glance' | 'study'): number[];
  cautionFor(action: Action): Caution;
}
