import {
  attach,
  detach,
  each,
  find,
  get,
  has,
  read,
  type Entity,
  type World,
} from '../../components/world';
import type { ThingKind } from '../../core/events';
import { samePoint, type Point } from '../../core/grid';
import { fieldOfView, remember, type Sight } from '../../dungeon/sight';

export function partyPosition(world: World): Point {
  return read(world, 'hero', 'Position');
}

export function sightOf(world: World): Sight {
  return fieldOfView(read(world, 'floor', 'Floor').terrain, partyPosition(world));
}

export function kindOfThing(world: World, thing: Entity): ThingKind {
  return get(world, thing, 'Thing').kind;
}

/** Where the party believes a thing to be, if it has any idea. */
export function knownPlaceOf(world: World, thing: Entity): Point | undefined {
  if (has(world, thing, 'Pack')) return find(world, thing, 'Sighting');
  return has(world, thing, 'Seen') ? get(world, thing, 'Position') : undefined;
}

export function thingsAt(world: World, point: Point): Entity[] {
  return each(world, 'Thing').filter((thing) => samePoint(get(world, thing, 'Position'), point));
}

export function packAt(world: World, point: Point): Entity | undefined {
  return each(world, 'Pack').find((pack) => samePoint(get(world, pack, 'Position'), point));
}

/** Commits what is in sight to memory. Returns the things that had never been seen before. */
export function lookAround(world: World, sight = sightOf(world)): Entity[] {
  const memory = read(world, 'floor', 'Memory');
  memory.rows = remember(memory.rows, read(world, 'floor', 'Floor').terrain, sight);

  const discovered: Entity[] = [];
  for (const thing of each(world, 'Thing')) {
    const position = get(world, thing, 'Position');
    if (!sight.has(position)) {
      const sighting = find(world, thing, 'Sighting');
      if (sighting && sight.has(sighting)) detach(world, thing, 'Sighting');
      continue;
    }
    const pack = find(world, thing, 'Pack');
    if (pack) attach(world, thing, 'Sighting', { x: position.x, y: position.y, state: pack.state });
    if (has(world, thing, 'Seen')) continue;
    attach(world, thing, 'Seen', {});
    discovered.push(thing);
  }
  return discovered;
}
