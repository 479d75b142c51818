import { snapshotOf, worldFrom } from '../../src/components/snapshot';
import { FLOORS } from '../../src/content/floors';
import type { Snapshot } from '../../src/game/snapshot';
import { enterFloor } from '../../src/systems/descent/floors';
import { newDescent } from './descent';

/** Each floor of a seed, as it is when the party arrives. */
export function floorsOf(seed: string) {
  const world = worldFrom(newDescent(seed).game.snapshot());
  return FLOORS.map((_, index) => {
    if (index > 0) enterFloor(world);
    return snapshotOf(world);
  });
}

export function thingsOf({ entities }: Snapshot) {
  return Object.values(entities).filter((entity) => entity.Thing);
}
