import { getRelationTargets, hasComponent, query } from 'bitecs';
import { Holds, Knows, RELATIONS } from '../../components/relations';
import { idOf, inOrder, partsOf, type Entity, type World } from '../../components/world';
import { disclose } from '../../components/world/disclosure';
import { copy } from '../../core/copy';
import { knownPlaceOf } from '../../systems/descent/sightings';
import type { PublicEntity } from '../types';

/**
 * The id of each entity that the player knows of, in order of arrival. Then come the relics and the
 * spells, which have no Identity and go by their own id or name, with a mark if that is taken.
 */
function knownIds(world: World): Map<Entity, string> {
  const { Identity, Relic, Spell, Thing } = world.components;
  const named = inOrder(world, query(world, [Identity])).filter(
    (entity) => !hasComponent(world, entity, Thing) || knownPlaceOf(world, entity),
  );
  const ids = new Map(named.map((entity) => [entity, idOf(world, entity)]));
  const placeOf = (entity: Entity): number => (Relic[entity] ?? Spell[entity])?.place ?? 0;
  for (const owner of named.filter((entity) => !Thing[entity])) {
    const owned = [Holds, Knows].flatMap((link) => getRelationTargets(world, owner, link));
    for (const entity of owned.sort((a, b) => placeOf(a) - placeOf(b))) {
      let id = Relic[entity]?.id ?? Spell[entity]?.name ?? '';
      while ([...ids.values()].includes(id)) id += "'";
      ids.set(entity, id);
    }
  }
  return ids;
}

/** Each entity that the player knows of, with its public components and its relations. */
export function publicEntities(world: World): PublicEntity[] {
  const ids = knownIds(world);
  return Array.from(ids, ([eid, id]) => {
    const components = copy(disclose(id, partsOf(world, eid)));
    for (const [name, relation] of Object.entries(RELATIONS)) {
      const targets = getRelationTargets(world, eid, relation).flatMap((it) => ids.get(it) ?? []);
      if (targets.length > 0) components[name] = targets.sort();
    }
    return { id, eid, components };
  });
}
