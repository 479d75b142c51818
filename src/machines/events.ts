import type { World } from '../components/world';
import type { Action, ActionOf, DuelAction, WalkAction } from '../core/actions';
import type { PartyAction } from '../systems/battle/turns';
import type { CampAction } from '../systems/descent/sites';

/** A machine keeps no game facts of its own, only a way to the world that has them. */
export interface WorldContext {
  world: World;
}

/** What a player's action is called in the charts. */
export type PlayerEvent =
  | { type: 'SEAL'; action: DuelAction }
  | { type: 'ACT'; action: Exclude<PartyAction, ActionOf<'use'>> }
  | { type: 'USE'; action: ActionOf<'use'> }
  | { type: 'DEPLOY'; action: ActionOf<'deploy'> }
  | { type: 'REVIVE'; action: ActionOf<'revive'> }
  | { type: 'DECLINE'; action: ActionOf<'decline'> }
  | { type: 'PICK_HERO'; action: ActionOf<'pick-hero'> }
  | { type: 'WALK'; action: WalkAction }
  | { type: 'TAKE_RELIC'; action: ActionOf<'take-relic'> }
  | { type: 'BUY'; action: ActionOf<'buy'> }
  | { type: 'CAMP'; action: CampAction }
  | { type: 'FLEE' }
  | { type: 'FORFEIT' }
  | { type: 'ACCEPT' }
  | { type: 'LEAVE' }
  | { type: 'ABANDON' };

export function eventFor(action: Action): PlayerEvent {
  switch (action.type) {
    case 'attack':
    case 'defend':
      return { type: 'SEAL', action };
    case 'use':
      return { type: 'USE', action };
    case 'deploy':
      return { type: 'DEPLOY', action };
    case 'revive':
      return { type: 'REVIVE', action };
    case 'decline':
      return { type: 'DECLINE', action };
    case 'pick-hero':
      return { type: 'PICK_HERO', action };
    case 'move':
    case 'wait':
    case 'explore':
    case 'descend':
    case 'travel':
    case 'stride':
      return { type: 'WALK', action };
    case 'take-relic':
      return { type: 'TAKE_RELIC', action };
    case 'buy':
      return { type: 'BUY', action };
    case 'camp-rest':
    case 'camp-train':
    case 'camp-raise':
      return { type: 'CAMP', action };
    case 'flee':
      return { type: 'FLEE' };
    case 'forfeit':
      return { type: 'FORFEIT' };
    case 'accept':
      return { type: 'ACCEPT' };
    case 'leave':
      return { type: 'LEAVE' };
    case 'abandon':
      return { type: 'ABANDON' };
    default:
      return { type: 'ACT', action };
  }
}
