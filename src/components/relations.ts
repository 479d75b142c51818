import { createRelation, makeExclusive } from 'bitecs';

/*
 * The links between entities. bitECS shares a relation's store between all worlds, so these hold
 * no data: what there is to say about a link is in a component at one end of it.
 */

export const Blocking = createRelation<object>(makeExclusive);
export const Facing = createRelation<object>();
export const Fighting = createRelation<object>(makeExclusive);
export const Holds = createRelation<object>();
export const Knows = createRelation<object>();

export const RELATIONS = { Blocking, Facing, Fighting, Holds, Knows };

export const ABOUT_RELATIONS: Record<keyof typeof RELATIONS, string> = {
  Blocking: 'From the hero to the monster that their Block is against.',
  Facing: 'From a monster to each unit that its Intent has a blow for.',
  Fighting: 'From a battle to the pack on the map whose monsters are in it.',
  Holds: 'From the hero to each Relic.',
  Knows: 'From a wizard to each Spell.',
};
