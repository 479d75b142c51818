import { snapshotOf, type Snapshot } from '../../src/components/world/stored';
import { enterFloor } from '../../src/systems/descent/floors';
import { newDescent } from './descent';
import { CLASSIC_RULES } from './rules';
import { worldOf } from './table';

/** Each floor of a seed, as it is when the party arrives. */
export function floorsOf(seed: string) {
  const world = worldOf(newDescent(seed).game);
  return CLASSIC_RULES.floors.map((_, index) => {
    if (index > 0) enterFloor(world);
    return snapshotOf(world);
  });
}

export function thingsOf({ entities }: Snapshot) {
  return Object.values(entities).filter((entity) => entity.Thing);
}
