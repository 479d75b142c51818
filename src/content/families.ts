import type { Affinity } from '../core/elements';

/** Every monster of a family shares one. */
export interface Weakness {
  vulnerability: Affinity;
  resistance: Affinity;
}

/** The Descent's families. Their weaknesses are dealt anew each run. */
export const FAMILIES = [
  'vermin',
  'goblins',
  'beasts',
  'oozes',
  'undead',
  'constructs',
  'spirits',
  'fiends',
] as const;

/** In the Campaign, the monsters of one level are a family. */
export type FamilyId = (typeof FAMILIES)[number] | `level-${number}`;
