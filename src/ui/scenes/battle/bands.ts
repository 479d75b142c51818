import type { Mode } from '../../../core/modes';
import type { Position } from '../../widgets';

/** At 80x24. A taller screen shares out its spare rows, and a shorter one takes from the log. */
const SMALLEST = { height: 23, upper: 17 };
const TALLEST_MIDDLE = 18;
const SHORTEST_LOG = 4;

/** The Descent has more choices to list, and lays its monsters' cards out to need a row less. */
const ARENA_ROWS: Readonly<Record<Mode, number>> = { duel: 9, campaign: 9, descent: 8 };

/**
 * The rows of a fight's screen: the arena, the choices in the middle, and the log at the bottom.
 * `lower` is everything under the arena, which the panel with the focus may take over.
 */
export function bandsOf(
  height: number,
  mode: Mode,
): Record<'arena' | 'middle' | 'bottom' | 'lower', Position> {
  const spare = Math.max(0, height - SMALLEST.height);
  // The log's share comes first, so that the last round has room to be told in full.
  const shared = spare - Math.min(4, Math.ceil(spare / 2));
  const arena = ARENA_ROWS[mode] + Math.ceil(shared * 0.45);
  const wanted = SMALLEST.upper - ARENA_ROWS[mode] + Math.round(shared * 0.42);
  const middle = Math.min(TALLEST_MIDDLE, wanted, Math.max(8, height - 1 - arena - SHORTEST_LOG));
  return {
    arena: { top: 1, height: arena },
    middle: { top: 1 + arena, height: middle },
    bottom: { top: 1 + arena + middle },
    lower: { top: 1 + arena },
  };
}
