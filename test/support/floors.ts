import { snapshotOf, type Snapshot } from '../../src/components/world/stored';
import { Random } from '../../src/core/random';
import { enterFloor } from '../../src/systems/descent/floors';
import { takeStairs, waysBelow } from '../../src/systems/descent/ways';
import { newDescent, newStandard } from './descent';
import { CLASSIC_RULES, STANDARD_RULES } from './rules';
import { worldOf } from './table';

/** Each floor of a seed, as it is when the party arrives. */
export function floorsOf(seed: string) {
  const world = worldOf(newDescent(seed).game);
  return CLASSIC_RULES.floors.map((_, index) => {
    if (index > 0) enterFloor(world);
    return snapshotOf(world);
  });
}

/** The same under the standard rules, along a route that `whim` decides. */
export function floorsAlong(seed: string, whim = seed, table = newStandard(seed)) {
  const [world, random] = [worldOf(table.game), Random.stream(whim, 'route')];
  return STANDARD_RULES.floors.map((_, index) => {
    if (index > 0) {
      takeStairs(world, random.between(0, waysBelow(world).length - 1));
      enterFloor(world);
    }
    return snapshotOf(world);
  });
}

export function thingsOf({ entities }: Snapshot) {
  return Object.values(entities).filter((entity) => entity.Thing);
}
