import { boardOf } from './statistics';
import type { RunEntry } from './types';

export const difficultyOf = ({ setup }: RunEntry): number =>
  (setup.mode === 'descent' && setup.difficulty) || 0;

/** The highest difficulty at which each class has won. A class with no win is left out, and so are modded runs. */
export function bestRungs(runs: readonly RunEntry[]): Map<string, number> {
  const best = new Map<string, number>();
  for (const run of runs) {
    if (run.class && run.outcome === 'won' && !run.practice && boardOf(run) === 'descent')
      best.set(run.class, Math.max(best.get(run.class) ?? 0, difficultyOf(run)));
  }
  return best;
}

/** A win opens the next rung, for every class. */
export function highestOpenRung(runs: readonly RunEntry[], rungs: number): number {
  return Math.min(rungs, Math.max(-1, ...bestRungs(runs).values()) + 1);
}
