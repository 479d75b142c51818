import type { World } from '../../components/world';
import type { Action } from '../../core/actions';
import { battleChoices } from '../battle/choices';
import { inBattle } from '../battle/state';
import { draftChoices, hasDraft } from './drafts';
import { candidatesOf, musterChoices } from './muster';
import { hasHero } from './party';
import { walkingChoices } from './routes';
import { campChoices, relicOffer, shopChoices, visitedKind } from './sites';
import { taleChoices } from './tales';
import { tendingChoices } from './tending';
import { isAtFork, waysBelow } from './ways';

function sceneChoices(world: World): Action[] {
  const muster = musterChoices(world);
  if (muster.length > 0) return muster;
  if (!hasHero(world)) return candidatesOf(world).map((_, hero) => ({ type: 'pick-hero', hero }));
  if (inBattle(world)) return battleChoices(world);
  if (hasDraft(world)) return draftChoices(world);
  if (isAtFork(world)) return waysBelow(world).map((_, way) => ({ type: 'take-stairs', way }));
  const offer = relicOffer(world);
  if (offer) return offer.map((relic) => ({ type: 'take-relic', relic }));
  switch (visitedKind(world)) {
    case 'merchant':
      return [...shopChoices(world), { type: 'leave' }];
    case 'campfire':
      return [...campChoices(world), { type: 'leave' }];
    case 'rival':
      return [{ type: 'accept' }, { type: 'leave' }];
    case 'tale':
      return taleChoices(world);
    default:
      return [...walkingChoices(world), ...tendingChoices(world)];
  }
}

export function descentChoices(world: World): Action[] {
  return [...sceneChoices(world), { type: 'abandon' }];
}
