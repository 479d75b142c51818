import { at } from '../../core/lists';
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

/** A lesser chance than this to fail at the next hurdle is no danger. */
const LEAST_DANGER = 0.02;

/** Whether the run could well end in this battle, so that the dice there deserve a closer look. */
export function isInDanger(measures: Measures): boolean {
  return chanceToClear(at(hurdlesOf(measures), 0), LEARNED[modelOf(measures)]) < 1 - LEAST_DANGER;
}
