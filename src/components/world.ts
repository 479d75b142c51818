import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  query,
  removeComponent,
  removeEntity,
  type EntityId,
  type QueryResult,
} from 'bitecs';
import type { GameEvent } from '../core/events';
import { keysOf } from '../core/lists';
import type { MapComponents } from './map';
import type { RunComponents } from './run';
import type { UnitComponents } from './units';

export type Components = UnitComponents & RunComponents & MapComponents;
export type ComponentName = keyof Components;
export type Entity = EntityId;

/** A bitECS component is any object. Here each is an array of plain records, indexed by entity. */
type Stores = { [Name in ComponentName]: (Components[Name] | undefined)[] };

export interface World {
  components: Stores;
  /** Finds an entity by the id in its Identity. */
  byId: Map<string, Entity>;
  /** bitECS's live answer to each query so far. Looking one up again costs more than using it. */
  queries: Map<string, QueryResult>;
  /** What the systems have reported since the last action. */
  events: GameEvent[];
}

/** Each world has stores of its own, so that any number of games can run side by side. */
export function makeWorld(): World {
  // prettier-ignore
  const components: Stores = {
    Identity: [], Health: [], Stamina: [], Unbounded: [], Attributes: [], Level: [], Growth: [],
    Element: [], SpellSlots: [], Statuses: [], OnField: [], Wound: [], Down: [], Falling: [],
    Duellist: [], SealedMove: [],
    Monster: [], Armour: [], Pattern: [], Intent: [], Mark: [], Exposed: [], StolenGold: [],
    Elite: [], Summoned: [], Gone: [],
    Run: [], Dice: [], Weaknesses: [], Lore: [], Revives: [], Tally: [], Stage: [], Satchel: [],
    Candidates: [], Battle: [], Battlefield: [],
    Floor: [], Memory: [], Position: [], Thing: [], Seen: [], Pack: [], Sighting: [], Offer: [],
    Shop: [], Rival: [], Visited: [], Descending: [],
  };
  return createWorld<World>({ components, byId: new Map(), queries: new Map(), events: [] });
}

export function attach<Name extends ComponentName>(
  world: World,
  entity: Entity,
  name: Name,
  data: Components[Name],
): void {
  const store: Stores[Name] = world.components[name];
  addComponent(world, entity, store);
  store[entity] = data;
}

export function detach(world: World, entity: Entity, name: ComponentName): void {
  const store = world.components[name];
  if (store[entity] === undefined) return;
  removeComponent(world, entity, store);
  store[entity] = undefined;
}

export function find<Name extends ComponentName>(
  world: World,
  entity: Entity,
  name: Name,
): Components[Name] | undefined {
  return world.components[name][entity];
}

export function has(world: World, entity: Entity, name: ComponentName): boolean {
  return world.components[name][entity] !== undefined;
}

/** A component that the entity is known to have. Systems change it in place. */
export function get<Name extends ComponentName>(
  world: World,
  entity: Entity,
  name: Name,
): Components[Name] {
  const data = find(world, entity, name);
  if (data === undefined) throw new Error(`An entity lacks its ${name} component.`);
  return data;
}

export function forEachComponent(
  { components }: World,
  entity: Entity,
  visit: (name: ComponentName, data: unknown) => void,
): void {
  // Of all the ways to go through the stores, this is by far V8's quickest.
  for (const name in components) {
    const data = components[name as ComponentName][entity];
    if (data !== undefined) visit(name as ComponentName, data);
  }
}

/** Adds an entity whose components, Identity included, are all given. */
export function insert(world: World, id: string, parts: Partial<Components>): Entity {
  if (world.byId.has(id)) throw new Error(`The entity ${id} exists already.`);
  const entity = addEntity(world);
  world.byId.set(id, entity);
  for (const name of keysOf(parts)) {
    const data = parts[name];
    if (data !== undefined) attach(world, entity, name, data);
  }
  return entity;
}

export function spawn(world: World, id: string, name: string, parts: Partial<Components>): Entity {
  let order = 0;
  for (const other of world.byId.values()) {
    order = Math.max(order, get(world, other, 'Identity').order + 1);
  }
  return insert(world, id, { Identity: { id, name, order }, ...parts });
}

export function despawn(world: World, entity: Entity): void {
  world.byId.delete(idOf(world, entity));
  // bitECS hands this id straight to the next entity, and would leave the old data under it.
  for (const store of Object.values(world.components)) {
    if (store[entity] !== undefined) store[entity] = undefined;
  }
  removeEntity(world, entity);
}

function liveQuery(world: World, names: ComponentName[]): QueryResult {
  const key = names.join();
  const known = world.queries.get(key);
  if (known) {
    commitRemovals(world);
    return known;
  }
  const stores = names.map((name) => world.components[name]);
  const entities = query(world, stores);
  world.queries.set(key, entities);
  return entities;
}

/** The entities that have all of these components, in order of arrival. */
export function each(world: World, ...names: ComponentName[]): Entity[] {
  const orderOf = (entity: Entity): number => world.components.Identity[entity]?.order ?? 0;
  // The order of bitECS's array depends on past removals. It is nearly always in order already,
  // and then sorting by insertion costs far less than `sort`.
  const entities: Entity[] = [];
  for (const entity of liveQuery(world, names)) {
    let place = entities.length;
    for (; place > 0 && orderOf(entities[place - 1] ?? 0) > orderOf(entity); place--) {
      entities[place] = entities[place - 1] ?? 0;
    }
    entities[place] = entity;
  }
  return entities;
}

export function entityOf(world: World, id: string): Entity {
  const entity = world.byId.get(id);
  if (entity === undefined) throw new Error(`There is no entity ${id}.`);
  return entity;
}

export function idOf(world: World, entity: Entity): string {
  return get(world, entity, 'Identity').id;
}

/** A component of the entity with this id, such as the `Battle` of `battle`. */
export function read<Name extends ComponentName>(
  world: World,
  id: string,
  name: Name,
): Components[Name] {
  return get(world, entityOf(world, id), name);
}

/** Like `read`, where the entity or the component may be missing. */
export function peek<Name extends ComponentName>(
  world: World,
  id: string,
  name: Name,
): Components[Name] | undefined {
  const entity = world.byId.get(id);
  return entity === undefined ? undefined : find(world, entity, name);
}

export function emit(world: World, event: GameEvent): void {
  world.events.push(event);
}
