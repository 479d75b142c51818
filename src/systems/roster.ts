import { each, get, has, type Entity, type World } from '../components/world';
import type { MonsterKind } from '../content/monsters/kind';
import { monsterKind } from '../content/monsters';
import type { Element } from '../core/elements';

/** The groups of units that the rules speak of. */

export function isStanding(world: World, unit: Entity): boolean {
  return get(world, unit, 'Health').current > 0;
}

export function isHurt(world: World, unit: Entity): boolean {
  const { current, max } = get(world, unit, 'Health');
  return current < max;
}

export function wizards(world: World): Entity[] {
  return each(world, 'Element');
}

export function livingWizards(world: World): Entity[] {
  return wizards(world).filter((wizard) => isStanding(world, wizard));
}

export function fieldedWizards(world: World): Entity[] {
  return livingWizards(world).filter((wizard) => has(world, wizard, 'OnField'));
}

export function benchedWizards(world: World): Entity[] {
  return livingWizards(world).filter((wizard) => !has(world, wizard, 'OnField'));
}

/** The hero who leads the party, as a list of one, or of none where there is no such hero. */
export function standingHero(world: World): Entity[] {
  const hero = world.byId.get('hero');
  return hero !== undefined && isStanding(world, hero) ? [hero] : [];
}

/** Everyone whom a monster can strike. */
export function field(world: World): Entity[] {
  return [...standingHero(world), ...fieldedWizards(world)];
}

export function livingParty(world: World): Entity[] {
  return [...standingHero(world), ...livingWizards(world)];
}

export function livingMonsters(world: World): Entity[] {
  return each(world, 'Monster').filter((monster) => isStanding(world, monster));
}

export function elementOf(world: World, wizard: Entity): Element {
  return get(world, wizard, 'Element').element;
}

export function kindOf(world: World, monster: Entity): MonsterKind {
  return monsterKind(get(world, monster, 'Monster').kind);
}
