import type { Action } from '../core/actions';
import { BOT_NAMES } from '../core/modes';
import type { Random } from '../core/random';
import type { Game } from '../game/types';
import type { View } from '../game/views';

/** All that a bot is given to choose from. None of it holds a secret. */
export interface Choice extends Pick<Game, 'ruleset' | 'belief' | 'odds'> {
  view: View;
  actions: readonly Action[];
}

/** The part of a game that a bot may look at. */
export type Seen = Pick<Game, 'frame' | 'ruleset' | 'belief' | 'odds' | 'position' | 'futures'>;

/** The Duel's opponents play inside the rules, and `master`, which searches those, is not among them. */
export const PLAYER_NAMES = [...BOT_NAMES, 'master'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

/** A player made of code. It may remember what it has seen, so each run needs a new one. */
export type Bot = (game: Seen) => Action;

/** What a bot can be barred from, to measure how much that part of the game is worth. */
export const HANDICAPS = ['defend', 'swap', 'check', 'item', 'technique', 'drafting'] as const;
export type Handicap = (typeof HANDICAPS)[number];

/** What the standard Descent's expert can be made to do always, to see whether it pays. */
export const HABITS = ['take-all', 'take-none', 'lure', 'stall', 'flee', 'fixed-ranking'] as const;
export type Habit = (typeof HABITS)[number];

const ACTIONS_OF: Readonly<Record<Handicap, readonly Action['type'][]>> = {
  defend: ['defend', 'hero-defend'],
  swap: ['swap'],
  check: ['check', 'check-vulnerability', 'check-resistance'],
  item: ['use'],
  technique: ['technique'],
  // A bot without it still drafts, but at random.
  drafting: [],
};

/** A bot is never offered a way to give up, nor what it is barred from. */
export function allowed(actions: readonly Action[], without: Handicap | null): Action[] {
  const barred = ['forfeit', 'abandon', ...(without ? ACTIONS_OF[without] : [])];
  return actions.filter((action) => !barred.includes(action.type));
}

export interface BotContext {
  /** The bot's own stream, which has no bearing on the game's dice. */
  random: Random;
  without: Handicap | null;
}

export type BotMaker = (context: BotContext) => (choice: Choice) => Action;
