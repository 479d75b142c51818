import type { Way } from '../../components/map';
import { attach, detach, sole, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { copy } from '../../core/copy';
import { ELEMENTS } from '../../core/elements';
import { at } from '../../core/lists';
import { Random } from '../../core/random';
import { depthOf, runEntity, seedOf } from '../run';
import { captiveFor } from './party';
import { isDescending } from './walking';

/* The route: which stairs lead down from a floor. The seed and the ways taken decide them. */

const system = systemsIn('descent/ways.ts');

/** Within an act, so many of a floor's branches are on offer. */
const STAIRS = 2;

export function routeOf(world: World): readonly Way[] {
  return sole(world, world.components.Route)?.ways ?? [];
}

/** A new act has one way into each of its regions. Empty where the dungeon does not fork. */
export function waysBelow(world: World): Way[] {
  const { ruleset } = world;
  const shown = sole(world, world.components.Stairs);
  if (shown) return copy(shown.ways);
  const route = routeOf(world);
  const { fork } = ruleset.floors[route.length] ?? {};
  if (!fork) return [];
  const seed = seedOf(world);
  const { region: here = '', boss } = route.at(-1) ?? {};
  const regions =
    ruleset.regions[here]?.act === fork.act
      ? Array<string>(Math.min(STAIRS, fork.branches.length)).fill(here)
      : Object.keys(ruleset.regions).filter((id) => ruleset.regions[id]?.act === fork.act);
  const random = Random.stream(seed, `ways:${route.length}:${here}`);
  const branches = random.shuffled(fork.branches);
  return random.shuffled(regions).map((region, index) => {
    const { sites, vault = false, captive } = at(branches, index % branches.length);
    const held = captiveFor(world, random.pick(ELEMENTS));
    return {
      region,
      boss:
        boss && region === here
          ? boss
          : Random.stream(seed, `boss:${region}`).pick(ruleset.regions[region]?.bosses ?? []),
      sites: [...sites],
      vault,
      captive: (captive && held) || null,
    };
  });
}

/** Whether the party is on the stairs, and has yet to say which way it goes. */
export function isAtFork(world: World): boolean {
  return (
    isDescending(world) && routeOf(world).length === depthOf(world) && waysBelow(world).length > 1
  );
}

export const takeStairs = system('takeStairs', (world, way: number): void => {
  const ways = [...routeOf(world), at(waysBelow(world), way)];
  attach(world, runEntity(world), world.components.Route, { ways });
  detach(world, runEntity(world), world.components.Stairs);
});

/** The way to the floor at `depth`. The first floor's, and one that has no other, is taken unasked. */
export function wayTo(world: World, depth: number): Way | undefined {
  while (routeOf(world).length < depth && waysBelow(world).length > 0) takeStairs(world, 0);
  return routeOf(world)[depth - 1];
}
