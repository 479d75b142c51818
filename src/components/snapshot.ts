import { copy, same } from '../core/copy';
import {
  forEachComponent,
  insert,
  makeWorld,
  type Components,
  type Entity,
  type World,
} from './world';

/** A whole world as plain data, under the game's own ids. */
export interface Snapshot {
  entities: Record<string, Partial<Components>>;
}

type Parts = Record<string, unknown>;

function partsOf(world: World, entity: Entity, earlier: Parts = {}): Parts {
  const parts: Parts = {};
  forEachComponent(world, entity, (name, data) => {
    parts[name] = same(data, earlier[name]) ? earlier[name] : copy(data);
  });
  return same(parts, earlier) ? earlier : parts;
}

/** What has not changed since an `earlier` snapshot is shared with it, rather than copied again. */
export function snapshotOf(world: World, earlier?: Snapshot): Snapshot {
  const entities: Snapshot['entities'] = {};
  world.byId.forEach(
    (entity, id) => (entities[id] = partsOf(world, entity, earlier?.entities[id])),
  );
  return { entities };
}

export function worldFrom(snapshot: Snapshot): World {
  const world = makeWorld();
  for (const [id, parts] of Object.entries(snapshot.entities)) insert(world, id, copy(parts));
  return world;
}
