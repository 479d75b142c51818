import { setFlagsFromString } from 'node:v8';

/**
 * Each step leaves a little garbage and keeps almost nothing, to which V8 would answer by growing
 * its heap for an hour. A game that waits for keys gains nothing by that. The simulator does, and
 * is left alone.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--optimize-for-size');
}
