import type { Game, GameOptions, Transition } from '../../game/types';
import type { View } from '../../game/views';
import { withTracedGuards } from './guards';
import { type Trace, TurnTracer } from './tracer';

/** One transition, what it did, and what the player would have seen just after it. */
export interface Hop extends Trace {
  transition: Transition;
  active: string[];
  view: View;
  /** How many of the turn's events had happened. */
  events: number;
}

/**
 * Plays one turn on a game of its own, with a tracer listening. Without an action, the turn is the
 * game's opening. Returns nothing if the action is refused.
 */
export function playTraced(
  open: (options: GameOptions) => Game,
  action: unknown,
): { hops: Hop[]; game: Game } | undefined {
  let tracer: TurnTracer;
  const hops: Hop[] = [];
  const game = open({
    instrument(world, machine) {
      tracer = new TurnTracer(world);
      return withTracedGuards(machine);
    },
    onTransition(transition, { activeStates, view, eventCount }) {
      const seen = { active: activeStates(), view: view(), events: eventCount() };
      hops.push({ transition, ...tracer.take(), ...seen });
    },
  });
  if (action === null) return { hops, game };
  // So far the machines have only found their place.
  hops.length = 0;
  return game.submit(action).accepted ? { hops, game } : undefined;
}
