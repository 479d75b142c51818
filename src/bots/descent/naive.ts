import type { Action } from '../../core/actions';
import { at, best } from '../../core/lists';
import type { Odds } from '../../game/previews';
import type { DescentBattleView, MapView } from '../../game/views';
import type { BotMaker } from '../bot';
import { firstOf, ofType, travelTo } from './pick';

function fight(
  view: DescentBattleView,
  actions: readonly Action[],
  odds: Odds,
): Action | undefined {
  const hits = [...ofType(actions, 'hero-attack'), ...ofType(actions, 'cast')];
  const healthiest = best(
    ofType(actions, 'deploy'),
    ({ wizard }) => view.wizards.find(({ id }) => id === wizard)?.hp ?? 0,
  );
  return (
    best(hits, (hit) => odds.preview(hit)?.mean ?? 0) ?? firstOf(actions, 'revive') ?? healthiest
  );
}

function roam(view: MapView, actions: readonly Action[]): Action | undefined {
  return (
    travelTo(view, actions, ({ pack }) => pack?.rank === 'common') ??
    firstOf(actions, 'explore') ??
    travelTo(view, actions, ({ kind }) => kind === 'campfire' && view.hero.hp < view.hero.maxHp) ??
    firstOf(actions, 'descend')
  );
}

/** Explores, fights what it sees with the biggest hit on offer, and rests at a fire if hurt. */
export const naiveDelver: BotMaker =
  () =>
  ({ view, actions, odds }) => {
    if (view.mode === 'descent' && view.scene === 'battle')
      return fight(view, actions, odds()) ?? at(actions, 0);
    if (view.scene === 'map') return roam(view, actions) ?? at(actions, 0);
    return firstOf(actions, 'camp-rest', 'leave') ?? at(actions, 0);
  };
