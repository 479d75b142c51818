import type { Outcome } from '../../core/modes';
import type { Position } from '../../game/view/position';
import { measure, type Measures } from './measures';
import { chanceToClear, hurdlesOf, modelOf, type ModelName, type Weights } from './model';
import learned from './weights.json';

export const LEARNED: Readonly<Record<ModelName, Weights>> = learned;

/** A Duel is seen from its first hero's side, and a draw is half a win. */
export const RESULTS: Readonly<Record<Outcome, number>> = {
  won: 1,
  a: 1,
  draw: 0.5,
  b: 0,
  lost: 0,
};

export function chanceFrom(measures: Measures): number {
  const weights = LEARNED[modelOf(measures)];
  return hurdlesOf(measures).reduce((chance, it) => chance * chanceToClear(it, weights), 1);
}

/** The chance that the expert would win the run from here, going by what the player knows. */
export function winChance(position: Position): number {
  return position.outcome ? RESULTS[position.outcome] : chanceFrom(measure(position));
}
