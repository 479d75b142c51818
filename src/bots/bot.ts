import type { Action } from '../core/actions';
import type { Random } from '../core/random';
import type { View } from '../game/views';

/** A player made of code. It may remember what it has seen, so each run needs a new one. */
export type Bot = (view: View, actions: readonly Action[]) => Action;

/** What a bot can be barred from, to measure how much that part of the game is worth. */
export const ABILITIES = ['defend', 'swap', 'check', 'item'] as const;
export type Ability = (typeof ABILITIES)[number];

export interface BotContext {
  /** The bot's own stream, which has no bearing on the game's dice. */
  random: Random;
  /** Actions of this kind are never among those that the bot is offered. */
  without: Ability | null;
}

export type BotMaker = (context: BotContext) => Bot;
