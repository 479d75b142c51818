import { copy } from '../core/copy';
import { keysOf } from '../core/lists';
import { insert, makeWorld, type Components, type Entity, type World } from './world';

/** A whole world as plain data, under the game's own ids. */
export interface Snapshot {
  entities: Record<string, Partial<Components>>;
}

/** A copy of each of an entity's components. */
export function componentsOf(world: World, entity: Entity): Partial<Components> {
  const parts: Record<string, unknown> = {};
  for (const name of keysOf(world.components)) {
    const data = world.components[name][entity];
    if (data !== undefined) parts[name] = copy(data);
  }
  return parts;
}

export function snapshotOf(world: World): Snapshot {
  const entities: Snapshot['entities'] = {};
  for (const [id, entity] of world.byId) entities[id] = componentsOf(world, entity);
  return { entities };
}

export function worldFrom(snapshot: Snapshot): World {
  const world = makeWorld();
  for (const [id, parts] of Object.entries(snapshot.entities)) insert(world, id, copy(parts));
  return world;
}
