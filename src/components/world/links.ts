import { addComponent, getRelationTargets } from 'bitecs';
import { get, inOrder, insert, type Entity, type World } from '.';
import { Blocking, Facing, Holds, Knows } from '../relations';

/* Reading and making the links that both the systems and the stored form need. */

export interface Blow {
  victim: Entity;
  amount: number;
}

/** The blows of a monster's intent, as they are written in it. */
export function blowsIn(world: World, monster: Entity): Blow[] {
  const { blows } = get(world.components.Intent, monster);
  const victims = inOrder(world, getRelationTargets(world, monster, Facing));
  return victims.map((victim, index) => ({ victim, amount: blows[index] ?? 0 }));
}

export function blockOf(world: World, hero: Entity): { against: Entity; value: number } | null {
  const block = world.components.Block[hero];
  if (!block) return null;
  const [against] = getRelationTargets(world, hero, Blocking);
  return against === undefined ? null : { against, value: block.value };
}

/** The ids of the relics that a hero holds, in the order that they were taken. */
export function relicsHeldBy(world: World, hero: Entity): string[] {
  return getRelationTargets(world, hero, Holds)
    .map((relic) => get(world.components.Relic, relic))
    .sort((a, b) => a.place - b.place)
    .map(({ id }) => id);
}

export function holdRelic(world: World, hero: Entity, id: string): void {
  const place = getRelationTargets(world, hero, Holds).length;
  addComponent(world, hero, Holds(insert(world, { Relic: { id, place } })));
}

/** The places of the spells that a wizard knows, in order. */
export function spellsKnownBy(world: World, wizard: Entity): number[] {
  return getRelationTargets(world, wizard, Knows)
    .map((spell) => get(world.components.Spell, spell).place)
    .sort((a, b) => a - b);
}

/** The keys of a wizard's spells by place, those that are still to be learned included. */
export function bookOf(world: World, wizard: Entity): string[] {
  const { Book, Element } = world.components;
  return Book[wizard]?.keys ?? world.ruleset.firstSpells(get(Element, wizard).element);
}

/** Teaches a wizard the spells that their level allows. Returns the places of the new ones. */
export function learnSpells(world: World, wizard: Entity): number[] {
  const known = spellsKnownBy(world, wizard);
  return bookOf(world, wizard).flatMap((key, index) => {
    const [{ name, needsLevel }, place] = [world.ruleset.spell(key), index + 1];
    if (needsLevel > get(world.components.Level, wizard).level || known.includes(place)) return [];
    addComponent(world, wizard, Knows(insert(world, { Spell: { name, place } })));
    return [place];
  });
}
