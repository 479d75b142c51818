import type { Ruleset } from './ruleset';
import type { Rumours } from './schema/dungeon';

/** The rule by which monsters expect an opening, on the floors where it holds. */
export function rumoursAt({ descent }: Ruleset, depth: number): Rumours | undefined {
  const rumours = descent.watch?.rumours;
  return rumours && depth >= rumours.fromFloor ? rumours : undefined;
}
