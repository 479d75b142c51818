import Cellular from 'rot-js/lib/map/cellular';
import type { Random } from '../core/random';

const OPEN_PERCENT = 62;
const GENERATIONS = 3;

/**
 * Noise smoothed into cave-like blobs, as columns of 1 for open and 0 for rock. This is the only
 * use of rot-js. The noise comes from our own stream, so its global generator is never consulted.
 */
export function growBlobs(random: Random, width: number, height: number): number[][] {
  const automaton = new Cellular(width, height, { born: [5, 6, 7, 8], survive: [4, 5, 6, 7, 8] });
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) automaton.set(x, y, Number(random.chance(OPEN_PERCENT)));
  }
  for (let generation = 0; generation < GENERATIONS; generation++) automaton.create();
  return automaton._map;
}
