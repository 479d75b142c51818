import type { EntityId, QueryResult, QueryTerm } from 'bitecs';
import type { Range } from '../../core/dice';
import type { Element } from '../../core/elements';
import type { Figure } from '../../core/figure';

/** How a system arrived at a number. */
export interface Reckoning {
  what: string;
  /** What the figure's base is called. */
  from: string;
  figure: Figure;
  /** Whose number it is, and whom it is done to. */
  by?: EntityId;
  to?: EntityId;
  /** The dice, if the base was rolled on any but the d20. */
  roll?: Range;
  /** The element of a spell, whose roll is secret while the target's weakness is. */
  element?: Element;
  /** The result, where it is not rounded down as a figure is. */
  result?: number;
}

/** Hears what the systems do. Only the inspector's own copy of a world has one. */
export interface Tracer {
  enter(system: string, file: string): void;
  leave(): void;
  queried(terms: QueryTerm[], found: QueryResult): void;
  reckoned(sum: Reckoning): void;
}
