import { sum } from '../../core/lists';

/** A figure and its 95% interval. */
export interface Estimate {
  value: number;
  interval: [number, number];
}

export const Z_95 = 1.959964;

/** The 95% Wilson score interval, which stays honest when almost every run ends the same way. */
export function wilsonInterval(wins: number, runs: number): [number, number] {
  if (runs === 0) return [0, 1];
  const z2 = Z_95 ** 2;
  const centre = (wins + z2 / 2) / (runs + z2);
  const margin = (Z_95 * Math.sqrt((wins * (runs - wins)) / runs + z2 / 4)) / (runs + z2);
  return [wins === 0 ? 0 : centre - margin, wins === runs ? 1 : centre + margin];
}

export function shareOf(part: number, whole: number): Estimate | null {
  return whole === 0 ? null : { value: part / whole, interval: wilsonInterval(part, whole) };
}

/**
 * The sum of the parts over the sum of the wholes, which is a plain mean where each whole is 1.
 * Each pair comes from one run, since the battles of a run are not independent. `spread` widens the interval.
 */
export function ratioOf(pairs: [part: number, whole: number][], spread = 1): Estimate | null {
  const total = sum(pairs.map(([, whole]) => whole));
  if (pairs.length < 2 || total === 0) return null;
  const value = sum(pairs.map(([part]) => part)) / total;
  const squares = sum(pairs.map(([part, whole]) => (part - value * whole) ** 2));
  const margin = (spread * Z_95 * Math.sqrt((squares * pairs.length) / (pairs.length - 1))) / total;
  return { value, interval: [Math.max(0, value - margin), value + margin] };
}
