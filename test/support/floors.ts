import { snapshotOf, type Snapshot } from '../../src/components/world/stored';
import { SHIPPED } from '../../src/content/shipped';
import { enterFloor } from '../../src/systems/descent/floors';
import { newDescent } from './descent';
import { worldOf } from './table';

/** Each floor of a seed, as it is when the party arrives. */
export function floorsOf(seed: string) {
  const world = worldOf(newDescent(seed).game);
  return SHIPPED.floors.map((_, index) => {
    if (index > 0) enterFloor(world);
    return snapshotOf(world);
  });
}

export function thingsOf({ entities }: Snapshot) {
  return Object.values(entities).filter((entity) => entity.Thing);
}
