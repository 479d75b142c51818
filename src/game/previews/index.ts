import { reactionBetween } from '../../content/reactions';
import type { Action } from '../../core/actions';
import type { Element, Slots } from '../../core/elements';
import type { DuelSeat } from '../../core/modes';
import { blowDamage, leavesMark, slotsFor, staminaCost } from '../../systems/formulas';
import { duelOdds, type DuelOdds } from '../duel-odds';
import { forecast } from '../forecast';
import { preview, sceneFrom } from '../odds';
import { risks, type Risk } from '../risks';
import type { Spread } from '../spread';
import type { View } from '../views';

export type { DuelOdds, Exchange, Strike } from '../duel-odds';
export type { Risk, Spread };

/** What an action would do at once. For `hero-defend`, the spread is that of the block. */
export interface Preview extends Spread {
  /** From 0 to 1. For an action with no target, the chance to kill any monster. */
  killChance: number;
  /** A fact that the player has not learned could change these figures. */
  uncertain: boolean;
  becomesRest: boolean;
  /** The ids of the reactions that it may set off. */
  reactions: string[];
  /** Whether it may leave a monster marked. */
  marks: boolean;
}

/** The exact answers to what a player might ask at one step. It goes on answering for that step. */
export interface Odds {
  /** `null` for an action that damages no monster. The action must be legal. */
  preview(action: Action): Preview | null;
  /** What the rest of the round would do to each unit on the field, were this its last action. */
  forecast(action?: Action): Risk[];
  duel(seat: DuelSeat): DuelOdds;
  /** The stamina that the party's hero pays for a move. */
  cost(move: 'attack' | 'defend'): number;
  /** The casts with which a wizard starts a battle. */
  slots(wizard: Element): Slots;
  /** What a blow of this size from a monster would come to, on someone with no statuses. */
  blow(monster: string, base: number): number;
}

export function oddsOf(view: View): Odds {
  const relics = 'relics' in view ? view.relics : [];
  const battle = view.scene === 'battle' ? view : null;
  return {
    preview(action) {
      const odds = battle && preview(battle, action);
      if (!battle || !odds) return null;
      const reactions =
        action.type === 'swap'
          ? battle.monsters.flatMap(({ mark }) => reactionBetween(mark, action.wizard) ?? [])
          : [odds.reaction ?? []].flat();
      const marks =
        action.type === 'cast' && !odds.reaction && leavesMark(action.spell, sceneFrom(battle));
      return { ...odds, reactions: [...new Set(reactions)], marks };
    },
    forecast: (action) => (!battle ? [] : action ? forecast(battle, action) : risks(battle)),
    duel(seat) {
      if (view.scene !== 'duel') throw new TypeError('There is no Duel.');
      return duelOdds(view, seat);
    },
    cost: (move) => staminaCost(move, relics),
    slots(wizard) {
      const level = ('wizards' in view && view.wizards.find(({ id }) => id === wizard)?.level) || 1;
      return { 2: slotsFor(2, level, relics), 3: slotsFor(3, level, relics) };
    },
    blow(id, base) {
      const monster = battle?.monsters.find((it) => it.id === id);
      return battle && monster ? blowDamage(base, monster, {}, sceneFrom(battle)) : base;
    },
  };
}
