/** The shapes that a run file stores. */
export type { Snapshot } from '../components/snapshot';
export type { ComponentName, Components } from '../components/world';
