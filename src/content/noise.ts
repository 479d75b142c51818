import type { ThingKind } from '../core/events';
import type { Ruleset } from './ruleset';

/** The party stops at these only when it means to, and that takes time. */
export const VISITED: readonly ThingKind[] = ['merchant', 'campfire', 'rival', 'tale'];

/** What the party adds to the alarm by stopping at a thing. */
export function noiseAt({ descent: { watch } }: Ruleset, kind: ThingKind | undefined): number {
  if (!watch || !kind) return 0;
  if (kind === 'obelisk') return watch.noise.obelisk;
  return VISITED.includes(kind) ? watch.noise.visit : 0;
}
