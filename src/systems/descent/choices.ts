import { entityOf, peek, type World } from '../../components/world';
import type { Action, ActionOf } from '../../core/actions';
import { battleChoices } from '../battle/choices';
import { hasRevive, inBattle } from '../battle/state';
import { itemActions, useItem } from '../items';
import { elementOf, isStanding, wizards } from '../roster';
import { reviveWizard } from '../wizards';
import { candidatesOf } from './party';
import { walkingChoices } from './routes';
import { lookAround } from './sightings';
import { campChoices, shopChoices, visitedKind } from './sites';

export function hasHero(world: World): boolean {
  return world.byId.has('hero');
}

export function relicOffer(world: World): readonly string[] | undefined {
  return peek(world, 'run', 'Offer')?.relics;
}

function reviveChoices(world: World): Action[] {
  const fallen = hasRevive(world)
    ? wizards(world).filter((wizard) => !isStanding(world, wizard))
    : [];
  return fallen.map((wizard) => ({ type: 'revive', wizard: elementOf(world, wizard) }));
}

/** Using an item or a revive on the map takes no time. */
export function tendParty(world: World, action: ActionOf<'use' | 'revive'>): void {
  if (action.type === 'use') useItem(world, entityOf(world, 'hero'), action);
  else reviveWizard(world, entityOf(world, action.wizard));
  lookAround(world);
}

function sceneChoices(world: World): Action[] {
  if (!hasHero(world)) return candidatesOf(world).map((_, hero) => ({ type: 'pick-hero', hero }));
  if (inBattle(world)) return battleChoices(world);
  const offer = relicOffer(world);
  if (offer) return offer.map((relic) => ({ type: 'take-relic', relic }));
  switch (visitedKind(world)) {
    case 'merchant':
      return [...shopChoices(world), { type: 'leave' }];
    case 'campfire':
      return [...campChoices(world), { type: 'leave' }];
    case 'rival':
      return [{ type: 'accept' }, { type: 'leave' }];
    default:
      return [...walkingChoices(world), ...itemActions(world), ...reviveChoices(world)];
  }
}

export function descentChoices(world: World): Action[] {
  return [...sceneChoices(world), { type: 'abandon' }];
}
