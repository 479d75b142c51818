import type { Action } from '../../core/actions';
import { best } from '../../core/lists';
import type { DescentBattleView, MapView, ThingView } from '../../game/views';
import type { BotMaker, Choice, Habit } from '../bot';
import { chooseByRanking } from './drafting';
import { expertDelver } from './expert';
import { firstOf, ofType, travelTo } from './pick';
import { prizeWorth } from './prizes';

/* The expert with one habit that might break the game. It plays as usual wherever the habit has no say. */

/** How many turns a lurer gives a pack to come, and the round after which a staller gives up. */
const PATIENCE = { turns: 3, rounds: 10 };

type Chooser = ReturnType<BotMaker>;

/** It overrules the expert only on where to walk, and not on items, revivals or ploys. */
function walking(
  expert: Chooser,
  walk: (view: MapView, choice: Choice) => Action | undefined,
): Chooser {
  return (choice) => {
    const action = expert(choice);
    const walks = action.type === 'travel' || action.type === 'descend';
    return (walks && choice.view.scene === 'map' && walk(choice.view, choice)) || action;
  };
}

function takeAll(expert: Chooser): Chooser {
  const visited = new Set<string>();
  return walking(expert, (view, { actions, ruleset }) => {
    const { x, y } = view.position;
    visited.add(`${view.depth} ${x} ${y}`);
    const isLeft = (it: ThingView): boolean =>
      it.trip !== undefined &&
      prizeWorth(it, view, ruleset) !== undefined &&
      (it.kind !== 'gate' || view.hasKey) &&
      !visited.has(`${view.depth} ${it.x} ${it.y}`);
    const nearest = best(view.things.filter(isLeft), ({ trip }) => -(trip?.alarm ?? 0));
    return travelTo(view, actions, (it) => it === nearest);
  });
}

/** A watched pack keeps its post, so all that is left to try is waiting for it, and using its ground. */
function lure(expert: Chooser): Chooser {
  const waited = new Map<string, number>();
  return (choice) => {
    const [action, { view, actions }] = [expert(choice), choice];
    if (view.scene !== 'map' || action.type !== 'travel') return action;
    const [pack] = view.things.find(({ id }) => id === action.target)?.trip?.fights ?? [];
    if (!pack) return action;
    const turns = waited.get(`${view.depth} ${pack}`) ?? 0;
    waited.set(`${view.depth} ${pack}`, turns + 1);
    if (turns < PATIENCE.turns) return { type: 'wait' };
    return ofType(actions, 'ploy').find(({ target }) => target === pack) ?? action;
  };
}

/** `narrow` gives the only actions that the habit allows, or none to leave it to the expert. */
function fighting(
  expert: Chooser,
  narrow: (view: DescentBattleView, choice: Choice) => Action[],
): Chooser {
  return (choice) => {
    const { view } = choice;
    const isTurn = view.scene === 'battle' && (view.phase === 'hero' || view.phase === 'wizard');
    const actions = isTurn && view.mode === 'descent' ? narrow(view, choice) : [];
    return actions.length === 1 && actions[0]
      ? actions[0]
      : expert(actions[0] ? { ...choice, actions } : choice);
  };
}

/** It spares the last monster for as long as a rest has anything to give. */
function stall(
  { monsters, hero, round }: DescentBattleView,
  { actions, ruleset }: Choice,
): Action[] {
  const [last, other] = monsters.filter(({ hp }) => hp > 0);
  const isRested = hero.hp >= hero.restLimit && hero.stamina * 2 >= hero.maxStamina;
  if (other || last?.boss || isRested || round > PATIENCE.rounds) return [];
  return actions.filter((action) =>
    action.type === 'technique'
      ? !ruleset.move(action.technique).class
      : action.type === 'hero-defend' || action.type === 'skip',
  );
}

/** The slain stay slain, so it breaks off after each kill and comes back with fresh slots. */
function flee({ monsters }: DescentBattleView, { actions, ruleset }: Choice): Action[] {
  const hasKilled = monsters.some(({ hp, kind }) => hp <= 0 && ruleset.monster(kind).floors);
  return hasKilled ? ofType(actions, 'flee') : [];
}

export const habitualDelver =
  (habit: Habit): BotMaker =>
  (context) => {
    const expert = expertDelver(context);
    switch (habit) {
      case 'take-all':
        return takeAll(expert);
      case 'take-none':
        return walking(expert, (_, { actions }) => firstOf(actions, 'descend'));
      case 'lure':
        return lure(expert);
      case 'stall':
        return fighting(expert, stall);
      case 'flee':
        return fighting(expert, flee);
      case 'fixed-ranking':
        return (choice) => chooseByRanking(choice) ?? expert(choice);
    }
  };
