/** The shape that a run file stores. */
export type { Snapshot, StoredParts } from '../components/world/stored';
