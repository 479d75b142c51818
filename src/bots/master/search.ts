import type { Action } from '../../core/actions';

/** A way to find the chance to win after each action of one position. */
export interface Search {
  /**
   * The chance in each sample, for a glance or for a study. Every action meets the same luck in the
   * same sample, and a glance's samples are the first of a study's.
   */
  chances(action: Action, depth: 'glance' | 'study'): number[];
  /**
   * How far apart, in log-odds, two actions may seem by the evaluation's own errors. Near an even
   * chance, 0.04 is one point.
   */
  blur: number;
  /** An action is studied if a glance puts it at least this far ahead of the expert's, in log-odds. */
  promise: number;
}
