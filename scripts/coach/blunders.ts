import { firstOf, ofType } from '../../src/bots/descent/pick';
import type { Action } from '../../src/core/actions';
import { sum } from '../../src/core/lists';
import type { Game } from '../../src/game/types';

/** Moves that are plainly bad by the rules alone. Each gives its action where it can be made. */
export const BLUNDERS: Record<string, (game: Game) => Action | undefined> = {
  'skip a turn against a boss'(game) {
    const { view, actions } = game.frame();
    const isBoss = view.scene === 'battle' && view.monsters.some((it) => it.boss && it.hp > 0);
    return isBoss && firstOf(actions, 'cast') ? firstOf(actions, 'skip') : undefined;
  },
  'spend an item for nothing'(game) {
    return ofType(game.frame().actions, 'use').find((use) => game.odds().wastes(use));
  },
  'flee from a battle that is all but won'(game) {
    const { view, actions } = game.frame();
    if (view.scene !== 'battle' || view.mode !== 'descent') return undefined;
    const left = sum(view.monsters.map(({ hp }) => hp)) / sum(view.monsters.map((it) => it.maxHp));
    const isWon = left < 0.25 && view.hero.hp * 2 > view.hero.maxHp;
    return isWon ? firstOf(actions, 'flee') : undefined;
  },
  'leave a campfire badly hurt'(game) {
    const { view, actions } = game.frame();
    const isHurt = view.scene === 'camp' && view.hero.hp < view.hero.maxHp * 0.6;
    return isHurt ? firstOf(actions, 'leave') : undefined;
  },
  'go down past an unguarded altar or captive'(game) {
    const { view, actions } = game.frame();
    if (view.scene !== 'map' || view.alarm?.stairs?.fights.length !== 0) return undefined;
    const isFree = view.things.some(
      ({ kind, trip }) => (kind === 'altar' || kind === 'captive') && trip?.fights.length === 0,
    );
    return isFree ? firstOf(actions, 'descend') : undefined;
  },
};
