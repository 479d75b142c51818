import { Not, type QueryResult } from 'bitecs';
import { get, inOrder, query, type Entity, type World } from '../components/world';
import { relicsHeldBy } from '../components/world/links';
import type { MonsterKind } from '../content/schema/monsters';
import type { Element } from '../core/elements';
import { at } from '../core/lists';

/** The groups of units that the rules speak of. */

export function isStanding(world: World, unit: Entity): boolean {
  return get(world.components.Health, unit).current > 0;
}

export function isHurt(world: World, unit: Entity): boolean {
  const { current, max } = get(world.components.Health, unit);
  return current < max;
}

function standing(world: World, units: QueryResult): Entity[] {
  return inOrder(world, units).filter((unit) => isStanding(world, unit));
}

export function wizards(world: World): Entity[] {
  return inOrder(world, query(world, [world.components.Element]));
}

export function livingWizards(world: World): Entity[] {
  return standing(world, query(world, [world.components.Element]));
}

export function fieldedWizards(world: World): Entity[] {
  const { Element, OnField } = world.components;
  return standing(world, query(world, [Element, OnField]));
}

export function benchedWizards(world: World): Entity[] {
  const { Element, OnField } = world.components;
  return standing(world, query(world, [Element, Not(OnField)]));
}

/** The hero who leads the party. A Duel and a Campaign have none. */
export function partyHero(world: World): Entity | undefined {
  return world.byId.get('hero');
}

/** Like `partyHero`, where there is known to be one. */
export function theHero(world: World): Entity {
  const hero = partyHero(world);
  if (hero === undefined) throw new Error('The party has no hero.');
  return hero;
}

/** The party's hero as a list of one, or of none if there is none left standing. */
export function standingHero(world: World): Entity[] {
  const hero = partyHero(world);
  return hero !== undefined && isStanding(world, hero) ? [hero] : [];
}

/** Everyone whom a monster can strike. */
export function field(world: World): Entity[] {
  return [...standingHero(world), ...fieldedWizards(world)];
}

export function livingParty(world: World): Entity[] {
  return standing(world, query(world, [world.components.Growth]));
}

export function livingMonsters(world: World): Entity[] {
  return standing(world, query(world, [world.components.Monster]));
}

export function duellists(world: World): [Entity, Entity] {
  const both = inOrder(world, query(world, [world.components.Duellist]));
  return [at(both, 0), at(both, 1)];
}

export function elementOf(world: World, wizard: Entity): Element {
  return get(world.components.Element, wizard).element;
}

export function kindOf(world: World, monster: Entity): MonsterKind {
  return world.ruleset.monster(get(world.components.Monster, monster).kind);
}

export function relicsOf(world: World): string[] {
  const hero = partyHero(world);
  return hero === undefined ? [] : relicsHeldBy(world, hero);
}
