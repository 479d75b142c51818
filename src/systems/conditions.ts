import { hasComponent } from 'bitecs';
import { get, type World } from '../components/world';
import { levelOf } from '../content/schema/entries';
import type { Condition } from '../content/vocabulary/conditions';
import type { Element } from '../core/elements';
import { measured, unitCalled, type Occasion } from './measures';
import { isStanding, kindOf } from './roster';

/** The element of the spell, or else of the wizard who acts. */
export function elementIn(world: World, { spell, owner }: Occasion): Element | undefined {
  return (
    spell?.element ?? (owner === undefined ? undefined : world.components.Element[owner]?.element)
  );
}

function isSo(world: World, condition: Condition, occasion: Occasion): boolean {
  if (condition.is === 'spell-level')
    return occasion.spell !== undefined && levelOf(occasion.spell) === condition.level;
  if (condition.is === 'at-least')
    return measured(world, condition.measure, occasion) >= condition.value;
  if (condition.is === 'element') return elementIn(world, occasion) === condition.element;
  if (condition.is === 'giving') return occasion.giving === condition.status;

  const { Health, Intent, Mark, Monster, Statuses } = world.components;
  const unit = unitCalled(world, 'who' in condition ? condition.who : 'target', occasion);
  if (unit === undefined) return false;
  switch (condition.is) {
    case 'hurt': {
      const { current, max } = get(Health, unit);
      return current * 100 < max * condition.belowPercent;
    }
    case 'marked': {
      const element = Mark[unit]?.element;
      return element !== undefined && element === (condition.element ?? element);
    }
    case 'bearing':
      return (Statuses[unit]?.[condition.status] ?? 0) > 0;
    case 'intending':
      return Intent[unit]?.kind === condition.kind;
    case 'boss':
      return hasComponent(world, unit, Monster) && kindOf(world, unit).boss === true;
    case 'slain':
      return !isStanding(world, unit);
  }
}

/** With no condition, a trigger or a modifier always applies. */
export function holds(world: World, condition: Condition | undefined, occasion: Occasion): boolean {
  // A move that rolls no d20 has rolled neither high nor low.
  if (condition?.is === 'at-least' && condition.measure === 'roll' && occasion.move?.face === 0)
    return false;
  return !condition || isSo(world, condition, occasion) !== (condition.not ?? false);
}
