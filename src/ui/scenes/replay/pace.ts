import type { Frame } from '../../../game/types';

export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8, 16];

const QUIET_EVENTS: readonly string[] = ['walked', 'gold'];

/** How long a step stays on the screen at normal speed: long enough to read what it brought. */
export function dwellMs({ view, events }: Frame): number {
  if (view.scene === 'battle' || view.scene === 'duel')
    return Math.min(1800, 600 + 120 * events.length);
  if (view.scene !== 'map' || events.some(({ type }) => type === 'floor-entered')) return 1600;
  return events.every(({ type }) => QUIET_EVENTS.includes(type)) ? 90 : 700;
}
