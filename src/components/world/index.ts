import {
  addComponent,
  addEntity,
  createWorld,
  getRelationTargets,
  query as ask,
  removeComponent,
  removeEntity,
  type EntityId,
  type QueryResult,
  type QueryTerm,
  type Relation,
} from 'bitecs';
import type { Ruleset } from '../../content/ruleset';
import type { Dice } from '../../core/dice';
import type { GameEvent } from '../../core/events';
import type { Sum } from '../../core/figure';
import { keysOf } from '../../core/lists';
import { COMPONENT_NAMES, type ComponentName, type Components, type Parts } from '..';
import type { Tracer } from './tracer';

export type Entity = EntityId;

/** A bitECS component is any object. Here each is an array of plain records, indexed by entity. */
export type Store<Data = unknown> = (Data | undefined)[];

export interface World {
  components: { [Name in ComponentName]: Store<Components[Name]> };
  ruleset: Ruleset;
  /** The dice to roll, given the world's own seeded stream. A fork or a test brings others. */
  dice: (stream: Dice) => Dice;
  /** Finds an entity by the id in its Identity, which is how an action names it. */
  byId: Map<string, Entity>;
  /** What the systems have reported since the last action. */
  events: GameEvent[];
  /** How many effects the present phase of a battle has carried out. */
  effectsDone: number;
  /** Told how each number comes about, when someone has asked why. */
  onSum?: (sum: Sum) => void;
  tracer?: Tracer;
}

/** Each world has stores and content of its own, so that any number of games can run side by side. */
export function makeWorld(ruleset: Ruleset, dice: World['dice'] = (stream) => stream): World {
  const stores: Record<string, Store> = Object.fromEntries(
    COMPONENT_NAMES.map((name) => [name, []]),
  );
  const components = stores as World['components'];
  return createWorld<World>({
    components,
    ruleset,
    dice,
    byId: new Map(),
    events: [],
    effectsDone: 0,
  });
}

/** bitECS's own query, which the inspector can overhear. */
export function query(world: World, terms: QueryTerm[]): QueryResult {
  const found = ask(world, terms);
  world.tracer?.queried(terms, found);
  return found;
}

export function attach<Data>(
  world: World,
  entity: Entity,
  store: Store<Data>,
  data: NoInfer<Data>,
): void {
  addComponent(world, entity, store);
  store[entity] = data;
}

/** bitECS keeps track of who has a component, and leaves its data to us. */
export function detach(world: World, entity: Entity, store: Store): void {
  if (store[entity] === undefined) return;
  removeComponent(world, entity, store);
  store[entity] = undefined;
}

/** The data of a component that the entity is known to have. Systems change it in place. */
export function get<Data>(store: Store<Data>, entity: Entity): Data {
  const data = store[entity];
  if (data === undefined)
    throw new Error(`Entity ${entity} lacks a component that it should have.`);
  return data;
}

/** The data of a component that one entity has at most, such as `Battle`. */
export function sole<Data>(world: World, store: Store<Data>): Data | undefined {
  const [entity] = query(world, [store]);
  return entity === undefined ? undefined : store[entity];
}

/** Like `sole`, where it is known to be there. */
export function the<Data>(world: World, store: Store<Data>): Data {
  const data = sole(world, store);
  if (data !== undefined) return data;
  const name = COMPONENT_NAMES.find((it) => world.components[it] === store);
  throw new Error(`No entity has a ${name} component.`);
}

/** A query's answer is live, and its order depends on past removals. This is a copy, by arrival. */
export function inOrder(world: World, entities: QueryResult): Entity[] {
  const { Identity } = world.components;
  return Array.from(entities).sort((a, b) => get(Identity, a).order - get(Identity, b).order);
}

/** Takes away all of an entity's links of one kind. */
export function unlink(world: World, entity: Entity, relation: Relation<object>): void {
  for (const target of getRelationTargets(world, entity, relation))
    removeComponent(world, entity, relation(target));
}

/** Adds an entity with these components. */
export function insert(world: World, parts: Parts): Entity {
  const entity = addEntity(world);
  for (const name of keysOf(parts)) {
    if (parts[name]) attach<unknown>(world, entity, world.components[name], parts[name]);
  }
  if (parts.Identity) world.byId.set(parts.Identity.id, entity);
  return entity;
}

/** Adds an entity that actions and run files can name. */
export function spawn(world: World, id: string, name: string, parts: Parts): Entity {
  const { Identity } = world.components;
  if (world.byId.has(id)) throw new Error(`The entity ${id} exists already.`);
  const orders = Array.from(query(world, [Identity]), (other) => get(Identity, other).order);
  return insert(world, { Identity: { id, name, order: Math.max(-1, ...orders) + 1 }, ...parts });
}

export function despawn(world: World, entity: Entity): void {
  const identity = world.components.Identity[entity];
  if (identity) world.byId.delete(identity.id);
  // bitECS hands this id straight to the next entity, and would leave the old data under it.
  for (const store of Object.values(world.components)) {
    if (store[entity] !== undefined) store[entity] = undefined;
  }
  removeEntity(world, entity);
}

/** An entity's components by name. They are the live records, not copies. */
export function partsOf(world: World, entity: Entity): Parts {
  const parts: Record<string, unknown> = {};
  for (const name of COMPONENT_NAMES) {
    const data = world.components[name][entity];
    if (data !== undefined) parts[name] = data;
  }
  return parts;
}

export function entityOf(world: World, id: string): Entity {
  const entity = world.byId.get(id);
  if (entity === undefined) throw new Error(`There is no entity ${id}.`);
  return entity;
}

export function idOf(world: World, entity: Entity): string {
  return get(world.components.Identity, entity).id;
}

export function emit(world: World, event: GameEvent): void {
  world.events.push(event);
}
