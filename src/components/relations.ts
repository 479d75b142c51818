import { createRelation, makeExclusive } from 'bitecs';

/*
 * The links between entities. bitECS shares a relation's store between all worlds, so these hold
 * no data: what there is to say about a link is in a component at one end of it.
 */

/** From the hero to the monster that their Block is against. */
export const Blocking = createRelation<object>(makeExclusive);

/** From a monster to each unit that its Intent has a blow for. */
export const Facing = createRelation<object>();

/** From a battle to the pack on the map whose monsters are in it. */
export const Fighting = createRelation<object>(makeExclusive);

/** From the hero to each Relic. */
export const Holds = createRelation<object>();

/** From a wizard to each Spell. */
export const Knows = createRelation<object>();

export const RELATIONS = { Blocking, Facing, Fighting, Holds, Knows };
