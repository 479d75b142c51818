import { copy } from '../core/copy';
import { forEachComponent, insert, makeWorld, type Components, type World } from './world';

/** A whole world as plain data, under the game's own ids. */
export interface Snapshot {
  entities: Record<string, Partial<Components>>;
}

export function snapshotOf(world: World): Snapshot {
  const entities: Snapshot['entities'] = {};
  for (const [id, entity] of world.byId) {
    const parts: Record<string, unknown> = (entities[id] = {});
    forEachComponent(world, entity, (name, data) => (parts[name] = copy(data)));
  }
  return { entities };
}

export function worldFrom(snapshot: Snapshot): World {
  const world = makeWorld();
  for (const [id, parts] of Object.entries(snapshot.entities)) insert(world, id, copy(parts));
  return world;
}
