import type { Action } from '../../core/actions';
import { at, best } from '../../core/lists';
import type { DescentView } from '../../game/views';
import type { BotMaker, Choice } from '../bot';
import { duellist } from '../duel';
import { chooseDraft, relicWorth } from './drafting';
import { firstOf, ofType } from './pick';
import { chooseAtCamp, chooseHero, chooseWare } from './provisions';
import { Roamer } from './roaming';
import { chooseInBattle, isEscape } from './tactics';
import { chooseAnswer, chooseWay } from './wayfaring';

/** Plans each round of a battle as a whole, and spends health, items and gold by their worth. */
export const expertDelver: BotMaker = (context) => {
  const { without } = context;
  const duel = duellist('expert')(context);
  const roamer = new Roamer();

  function choose(view: DescentView, choice: Choice): Action | undefined {
    const { actions, ruleset } = choice;
    switch (view.scene) {
      case 'muster':
        return context.random.pick(actions);
      case 'draft':
        return chooseDraft(view, choice, without);
      case 'hero-choice':
        return chooseHero(view, choice);
      case 'map':
        return roamer.choose(view, choice);
      case 'battle': {
        const open = roamer.mayRetreat
          ? actions
          : actions.filter((action) => !isEscape(ruleset, action));
        const action =
          firstOf(open, 'revive') ?? chooseInBattle(view, { ...choice, actions: open }, without);
        if (action && isEscape(ruleset, action)) roamer.retreat();
        return action;
      }
      case 'relic-choice':
        return best(ofType(actions, 'take-relic'), ({ relic }) =>
          relicWorth(view, relic, ruleset, without),
        );
      case 'shop':
        return chooseWare(view, choice, without);
      case 'stairs':
        return chooseWay(view, choice);
      case 'tale':
        return chooseAnswer(view, choice, without);
      case 'camp':
        return chooseAtCamp(view, choice);
      case 'challenge': {
        const edge =
          (view.hero.strength - view.rival.strength) * 2 + view.hero.agility - view.rival.agility;
        return firstOf(actions, edge >= -1 && without !== 'defend' ? 'accept' : 'leave');
      }
      case 'duel':
        return duel(choice);
    }
  }

  return (choice) =>
    (choice.view.mode === 'descent' ? choose(choice.view, choice) : undefined) ??
    at(choice.actions, 0);
};
