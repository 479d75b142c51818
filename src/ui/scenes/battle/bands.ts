import type { Position } from '../../widgets';

/** At 80x24. A taller screen shares out its spare rows, and a shorter one takes from the log. */
const SMALLEST = { height: 23, arena: 9, middle: 8 };
const TALLEST_MIDDLE = 18;

/**
 * The rows of a fight's screen: the arena, the choices in the middle, and the log at the bottom.
 * `lower` is everything under the arena, which the panel with the focus may take over.
 */
export function bandsOf(height: number): Record<'arena' | 'middle' | 'bottom' | 'lower', Position> {
  const spare = Math.max(0, height - SMALLEST.height);
  const arena = SMALLEST.arena + Math.ceil(spare * 0.38);
  const middle = Math.min(TALLEST_MIDDLE, SMALLEST.middle + Math.round(spare * 0.44));
  return {
    arena: { top: 1, height: arena },
    middle: { top: 1 + arena, height: middle },
    bottom: { top: 1 + arena + middle },
    lower: { top: 1 + arena },
  };
}
