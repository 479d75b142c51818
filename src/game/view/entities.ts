import { getRelationTargets, hasComponent, query } from 'bitecs';
import { RELATIONS } from '../../components/relations';
import { idOf, inOrder, partsOf, type Entity, type World } from '../../components/world';
import { disclose } from '../../components/world/disclosure';
import { copy } from '../../core/copy';
import { knownPlaceOf } from '../../systems/descent/sightings';
import type { PublicEntity } from '../types';

/** An entity's relations, each with the names of its targets. */
function linksOf(world: World, entity: Entity): Record<string, unknown> {
  const { Identity, Relic, Spell } = world.components;
  const links = Object.entries(RELATIONS).map(([name, relation]) => {
    const targets = getRelationTargets(world, entity, relation);
    return [
      name,
      targets.map((it) => Identity[it]?.id ?? Relic[it]?.id ?? Spell[it]?.name).sort(),
    ] as const;
  });
  return Object.fromEntries(links.filter(([, targets]) => targets.length > 0));
}

/** The entities that the player knows of. A relic or a spell is listed under whoever has it. */
export function publicEntities(world: World): PublicEntity[] {
  const { Identity, Thing } = world.components;
  return inOrder(world, query(world, [Identity]))
    .filter((entity) => !hasComponent(world, entity, Thing) || knownPlaceOf(world, entity))
    .map((eid) => {
      const id = idOf(world, eid);
      return {
        id,
        eid,
        components: { ...copy(disclose(id, partsOf(world, eid))), ...linksOf(world, eid) },
      };
    });
}
