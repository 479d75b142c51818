import type { Action } from '../../core/actions';
import { at, best } from '../../core/lists';
import type { DescentView } from '../../game/views';
import type { BotMaker } from '../bot';
import { duellist } from '../duel';
import { firstOf, ofType } from './pick';
import { chooseAtCamp, chooseHero, chooseWare, relicWorth } from './provisions';
import { Roamer } from './roaming';
import { isEscape, rateActions } from './tactics';

/** Plans each round of a battle as a whole, and spends health, items and gold by their worth. */
export const expertDelver: BotMaker = (context) => {
  const { without } = context;
  const duel = duellist('expert')(context);
  const roamer = new Roamer();

  function choose(view: DescentView, actions: readonly Action[]): Action | undefined {
    switch (view.scene) {
      case 'hero-choice':
        return chooseHero(view, actions);
      case 'map':
        return roamer.choose(view, actions);
      case 'battle': {
        const open = roamer.mayRetreat ? actions : actions.filter((action) => !isEscape(action));
        const action =
          firstOf(open, 'revive') ??
          best(rateActions(view, open, without), ({ worth }) => worth)?.action;
        if (action && isEscape(action)) roamer.retreat();
        return action;
      }
      case 'relic-choice':
        return best(ofType(actions, 'take-relic'), ({ relic }) => relicWorth(relic, without));
      case 'shop':
        return chooseWare(view, actions, without);
      case 'camp':
        return chooseAtCamp(view, actions);
      case 'challenge': {
        const edge =
          (view.hero.strength - view.rival.strength) * 2 + view.hero.agility - view.rival.agility;
        return firstOf(actions, edge >= -1 && without !== 'defend' ? 'accept' : 'leave');
      }
      case 'duel':
        return duel(view, actions);
    }
  }

  return (view, actions) =>
    (view.mode === 'descent' ? choose(view, actions) : undefined) ?? at(actions, 0);
};
