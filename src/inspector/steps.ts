import type { Mode } from '../core/modes';
import type { ShownFrame } from '../game/shown';
import type { Snapshot } from '../game/snapshot';
import type { Game, PublicEntity, Transition } from '../game/types';
import { Failure } from '../storage/failure';
import type { Replay } from '../storage/types';

/** The game at rest, between two turns. */
export interface Position {
  frame: ShownFrame;
  /** It holds the secrets, and serves only to play the next turn again. */
  snapshot: Snapshot;
  entities: PublicEntity[];
  active: string[];
}

/** What is stored of a run's steps, which is much less than the inspector shows of them. */
export interface Steps extends Pick<Replay, 'action' | 'transitions'> {
  readonly mode: Mode;
  /** The first and last turns that can be shown. The position before the first is known too. */
  readonly first: number;
  readonly last: number;
  /** Where a step left the game, unless that is damaged or forgotten. */
  position(step: number): Position | undefined;
}

export function positionOf(game: Omit<Game, 'submit'>, frame: ShownFrame): Position {
  return {
    frame,
    snapshot: game.snapshot(),
    entities: game.entities(),
    active: game.activeStates(),
  };
}

export function replaySteps(replay: Replay): Steps {
  return {
    mode: replay.entry.mode,
    first: 0,
    last: replay.lastStep,
    action: (step): unknown => replay.action(step),
    transitions: (step): Transition[] => replay.transitions(step),
    position(step) {
      try {
        return positionOf(replay.game(step), replay.shown(step));
      } catch (error) {
        // The viewer says what is wrong with a damaged step, when it gets there.
        if (error instanceof Failure) return undefined;
        throw error;
      }
    },
  };
}
