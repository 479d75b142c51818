import { detach, emit, find, get, idOf, type Entity, type World } from '../../components/world';
import { reactionBetween, reactionOf } from '../../content/reactions';
import { applyEffects, fireRelics } from '../effects';
import { reactionDamage } from '../formulas';
import { hurt } from '../health';
import { elementOf, isStanding } from '../roster';
import { sceneOf } from './state';

/** Sets off the reaction between a wizard's element and a monster's mark. Returns whether there was one. */
export function react(world: World, wizard: Entity, monster: Entity): boolean {
  const element = elementOf(world, wizard);
  const reaction = reactionBetween(find(world, monster, 'Mark')?.element ?? null, element);
  if (reaction === null) return false;

  emit(world, { type: 'reaction', reaction, wizard: element, target: idOf(world, monster) });
  if (isStanding(world, monster)) {
    const amount = reactionDamage(reaction, get(world, wizard, 'Level').level, sceneOf(world));
    hurt(world, monster, { source: element, amount, cause: 'reaction', element });
  }
  // A monster that this killed keeps its mark, which is what stops the undying from rising.
  if (isStanding(world, monster)) detach(world, monster, 'Mark');
  applyEffects(world, reactionOf(reaction).effects, { owner: wizard, target: monster });
  fireRelics(world, 'reaction', { owner: wizard, target: monster });
  return true;
}
