import { emit, entityOf, get, idOf, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { Action, ActionOf } from '../../core/actions';
import { hasRevive } from '../battle/state';
import { shareOfHealth } from '../health';
import { itemActions, useItem } from '../items';
import { elementOf, isStanding, theHero, wizards } from '../roster';
import { raiseWizard, reviveWizard } from '../wizards';
import { lookAround } from './sightings';

/** Looking after the party between battles. */

const system = systemsIn('descent/tending.ts');

function reviveChoices(world: World): Action[] {
  const fallen = hasRevive(world)
    ? wizards(world).filter((wizard) => !isStanding(world, wizard))
    : [];
  return fallen.map((wizard) => ({ type: 'revive', wizard: elementOf(world, wizard) }));
}

export function tendingChoices(world: World): Action[] {
  return [...itemActions(world), ...reviveChoices(world)];
}

/** Using an item or a revive on the map takes no time. */
export const tendParty = system('tendParty', (world, action: ActionOf<'use' | 'revive'>): void => {
  if (action.type === 'use') useItem(world, theHero(world), action);
  else reviveWizard(world, entityOf(world, action.wizard));
  lookAround(world);
});

/** Without this, one bad battle would leave a lone hero to trudge through the floors that are left. */
export const restOnStairs = system('restOnStairs', (world): void => {
  const percent = world.ruleset.descent.watch?.stairsPercent;
  if (!percent) return;
  for (const unit of [theHero(world), ...wizards(world)]) {
    const health = get(world.components.Health, unit);
    const amount = shareOfHealth(world, unit, percent) - health.current;
    if (!isStanding(world, unit)) raiseWizard(world, unit, percent);
    else if (amount > 0) {
      health.current += amount;
      emit(world, { type: 'healed', unit: idOf(world, unit), amount, hp: health.current });
    }
  }
});
