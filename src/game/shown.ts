import type { Ruleset } from '../content/ruleset';
import type { Odds } from './previews';
import type { Frame, Game } from './types';
import type { View } from './views';

/** A view as a front end shows it: with the ruleset of its game, and the odds of its step. */
export type Shown<Seen = View> = Seen & { ruleset: Ruleset; odds: Odds };

/** A copy of a frame for a front end. The frame itself stays plain data, as the protocol has it. */
export interface ShownFrame extends Frame {
  view: Shown;
}

/** The present step of a game. */
export function shownFrame(game: Pick<Game, 'frame' | 'ruleset' | 'odds'>): ShownFrame {
  const frame = game.frame();
  return { ...frame, view: { ...frame.view, ruleset: game.ruleset, odds: game.odds() } };
}

/** The inspector shows frames between two decisions, where nobody has anything to choose. */
export function isMidTurn({ actions, outcome }: Frame): boolean {
  return actions.length === 0 && outcome === null;
}
