import {
  addComponent,
  getAllEntities,
  getRelationTargets,
  query,
  Wildcard,
  type Relation,
} from 'bitecs';
import { attach, despawn, detach, unlink, type Entity, type Store, type World } from '.';
import { COMPONENT_NAMES, type ComponentName } from '..';
import { copy, same } from '../../core/copy';
import { Blocking, Facing } from '../relations';

/** Nothing in a battle changes these, and they are most of a world, so they are not copied. */
// prettier-ignore
const LASTING: readonly ComponentName[] = [
  'Identity', 'Run', 'Weaknesses', 'Floor', 'Memory', 'Position', 'Battlefield', 'Dealt',
  'Route', 'Sequels', 'Difficulty', 'Class', 'Book', 'Relic', 'Spell', 'Element', 'Growth', 'Monster',
];
const CHANGING = COMPONENT_NAMES.filter((name) => !LASTING.includes(name));

function linksOf(world: World, relation: Relation<object>): [Entity, Entity[]][] {
  return Array.from(query(world, [relation(Wildcard)]), (entity) => [
    entity,
    getRelationTargets(world, entity, relation),
  ]);
}

/**
 * Notes how a battle stands, and returns a function that puts it back so, as often as it is called.
 * That costs a small part of making a world. It cannot bring back an entity that was removed.
 */
export function checkpoint(world: World): () => void {
  const existing = new Set(getAllEntities(world));
  const stores = CHANGING.map((name): Store => world.components[name]).map((store) => ({
    store,
    saved: store.map(copy),
  }));
  // Any other link lasts as long as the entity at its end.
  const links = [Blocking, Facing].map((relation) => ({
    relation,
    saved: new Map(linksOf(world, relation)),
  }));

  return () => {
    for (const entity of getAllEntities(world)) if (!existing.has(entity)) despawn(world, entity);
    for (const { store, saved } of stores) {
      for (let entity = 0; entity < store.length; entity++) {
        if (same(store[entity], saved[entity])) continue;
        if (saved[entity] === undefined) detach(world, entity, store);
        else attach(world, entity, store, copy(saved[entity]));
      }
    }
    for (const { relation, saved } of links) {
      for (const [entity, targets] of linksOf(world, relation))
        if (!same(targets, saved.get(entity))) unlink(world, entity, relation);
      for (const [entity, targets] of saved)
        for (const target of targets) addComponent(world, entity, relation(target));
    }
  };
}
