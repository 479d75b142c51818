import { hasComponent } from 'bitecs';
import type { Components } from '../../components';
import {
  attach,
  detach,
  get,
  inOrder,
  query,
  the,
  type Entity,
  type World,
} from '../../components/world';
import type { ThingKind } from '../../core/events';
import { samePoint, type Point } from '../../core/grid';
import { fieldOfView, remember, type Sight } from '../../dungeon/sight';
import { theHero } from '../roster';

export function floorOf(world: World): Components['Floor'] {
  return the(world, world.components.Floor);
}

export function partyPosition(world: World): Point {
  return get(world.components.Position, theHero(world));
}

export function sightOf(world: World): Sight {
  return fieldOfView(floorOf(world).terrain, partyPosition(world));
}

export function kindOfThing(world: World, thing: Entity): ThingKind {
  return get(world.components.Thing, thing).kind;
}

/** Where the party believes a thing to be, if it has any idea. */
export function knownPlaceOf(world: World, thing: Entity): Point | undefined {
  const { Pack, Position, Seen, Sighting } = world.components;
  if (hasComponent(world, thing, Pack)) return Sighting[thing];
  return hasComponent(world, thing, Seen) ? get(Position, thing) : undefined;
}

export function thingsAt(world: World, point: Point): Entity[] {
  const { Position, Thing } = world.components;
  return inOrder(world, query(world, [Thing])).filter((thing) =>
    samePoint(get(Position, thing), point),
  );
}

export function packAt(world: World, point: Point): Entity | undefined {
  const { Pack, Position } = world.components;
  return inOrder(world, query(world, [Pack])).find((pack) => samePoint(get(Position, pack), point));
}

/** Commits what is in sight to memory. Returns the things that had never been seen before. */
export function lookAround(world: World, sight = sightOf(world)): Entity[] {
  const { Memory, Pack, Position, Seen, Sighting, Thing } = world.components;
  const memory = the(world, Memory);
  memory.rows = remember(memory.rows, floorOf(world).terrain, sight);

  const discovered: Entity[] = [];
  for (const thing of inOrder(world, query(world, [Thing]))) {
    const position = get(Position, thing);
    // Under a watch, everything on the floor is known from the start.
    if (!sight.has(position) && !world.ruleset.descent.watch) {
      const sighting = Sighting[thing];
      if (sighting && sight.has(sighting)) detach(world, thing, Sighting);
      continue;
    }
    const pack = Pack[thing];
    if (pack) attach(world, thing, Sighting, { x: position.x, y: position.y, state: pack.state });
    if (hasComponent(world, thing, Seen)) continue;
    attach(world, thing, Seen, {});
    discovered.push(thing);
  }
  return discovered;
}
