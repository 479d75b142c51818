import type { Patch } from '../content/schema/dungeon';
import { at } from '../core/lists';
import type { Random } from '../core/random';
import { type Blueprint, pointOf, SIDES, type Spot } from './blueprint';

/** Sideways twice as often, so that a pool looks round in a terminal's tall cells. */
const SPREADING = [...SIDES, -1, 1];

/** An uneven pool of up to `size` connected cells, in the order that it reached them. */
export function spread(
  random: Random,
  centre: Spot,
  size: number,
  admits: (spot: Spot) => boolean,
): Spot[] {
  const pool = new Set<Spot>();
  const edge = [centre];
  while (pool.size < size && edge.length > 0) {
    // Taking from the older half of the edge fills hollows before the pool grows tendrils.
    const spot = at(edge.splice(random.between(0, edge.length >> 1), 1), 0);
    if (pool.has(spot) || !admits(spot)) continue;
    pool.add(spot);
    for (const step of SPREADING) if (!pool.has(spot + step)) edge.push(spot + step);
  }
  return [...pool];
}

function outline(blueprint: Blueprint, random: Random, patch: Patch, centre: Spot): Spot[] {
  const isBare = (spot: Spot): boolean => blueprint.is(spot, '.');
  if (patch.form === 'pool') return spread(random, centre, patch.size, isBare);
  const origin = pointOf(centre);
  const reach = Math.floor(Math.sqrt(patch.size / 2));
  const within = (spot: Spot): boolean => {
    const { x, y } = pointOf(spot);
    const [dx, dy] = [Math.abs(x - origin.x), Math.abs(y - origin.y)];
    return patch.form === 'mosaic' ? dx + dy <= reach : dx <= reach + 1 && dy <= 1;
  };
  const area = spread(random, centre, Infinity, (spot) => isBare(spot) && within(spot));
  return patch.form === 'plot' ? area.filter((spot) => (spot - centre) % 2 === 0) : area;
}

/** Covers bare floor with special ground. Returns false if some patch found no room. */
export function layPatches(
  blueprint: Blueprint,
  random: Random,
  patches: readonly Patch[],
): boolean {
  const open = blueprint.walkableSpots().filter((spot) => blueprint.isOpenSpace(spot));
  for (const patch of patches) {
    for (let laid = 0; laid < patch.count; laid++) {
      const bare = open.filter((spot) => blueprint.is(spot, '.'));
      if (bare.length === 0) return false;
      for (const spot of outline(blueprint, random, patch, random.pick(bare))) {
        blueprint.set(spot, patch.cell);
      }
    }
  }
  return true;
}
