import { hasComponent } from 'bitecs';
import { get, type Entity, type World } from '../components/world';
import { levelOf, type Spell } from '../content/schema/entries';
import type { Condition } from '../content/vocabulary/conditions';
import { partyHero } from './roster';

/** What is going on, as far as a condition can ask about it. */
export interface Occasion {
  /** Who acts, or bears the status. A trap has no owner. */
  owner?: Entity;
  /** Whom they are dealing with. */
  target?: Entity;
  spell?: Spell;
}

function isSo(world: World, condition: Condition, { owner, target, spell }: Occasion): boolean {
  if (condition.is === 'spell-level')
    return spell !== undefined && levelOf(spell) === condition.level;

  const { Health, Mark, Statuses } = world.components;
  const unit =
    condition.who === 'hero' ? partyHero(world) : condition.who === 'self' ? owner : target;
  if (unit === undefined) return false;
  switch (condition.is) {
    case 'hurt': {
      const { current, max } = get(Health, unit);
      return current * 100 < max * condition.belowPercent;
    }
    case 'marked':
      return hasComponent(world, unit, Mark);
    case 'bearing':
      return (Statuses[unit]?.[condition.status] ?? 0) > 0;
  }
}

/** With no condition, a trigger or a modifier always applies. */
export function holds(world: World, condition: Condition | undefined, occasion: Occasion): boolean {
  return !condition || isSo(world, condition, occasion) !== (condition.not ?? false);
}
