import type { Action } from '../core/actions';
import type { PublicEntity, Transition } from '../game/types';
import type { Change } from './changes';
import type { GuardTry, Work } from './trace/types';

/** The machines and the world just after one transition. */
export interface Instant {
  /** `null` in a turn of which no path is known. */
  transition: Transition | null;
  active: string[];
  entities: PublicEntity[];
  changes: Change[];
  /** The guards that were asked, in order. */
  guards: GuardTry[];
  /** What its actions did. */
  work: Work[];
  /** The lines that it added to the log. */
  story: string[];
}

/** One action of the player's, and all that it set in motion up to the next decision. */
export interface Turn {
  step: number;
  /** The action in the game's words. */
  title: string;
  /** `null` for the opening, and for a move that was made in secret. */
  action: Action | null;
  /** All that could have been done, in the same words. */
  choices: string[];
  /** Never empty. */
  instants: Instant[];
  /** It could not be played again, so the last instant holds all of the changes, and none a trace. */
  coarse: boolean;
}

/** Consecutive turns, by step. */
export interface Timeline {
  readonly first: number;
  readonly last: number;
  turn(step: number): Turn;
}

export interface Place {
  step: number;
  /** Which of the turn's instants. */
  index: number;
}

/** How many turns are kept, by the game and by the page. */
export const KEPT_TURNS = 100;

export function endOf(timeline: Timeline, step: number): Place {
  return { step, index: timeline.turn(step).instants.length - 1 };
}

/** The latest turns. The oldest are forgotten. */
export class RecentTurns implements Timeline {
  private turns: Turn[];

  constructor(opening: Turn) {
    this.turns = [opening];
  }

  get first(): number {
    return this.turns[0]?.step ?? 0;
  }

  get last(): number {
    return this.first + this.turns.length - 1;
  }

  turn(step: number): Turn {
    const turn = this.turns[step - this.first];
    if (!turn) throw new Error(`Step ${step} is not in the timeline.`);
    return turn;
  }

  /** After a gap, which a slow page can meet, the timeline starts again. */
  add(turn: Turn): void {
    if (turn.step !== this.last + 1) this.turns = [];
    if (this.turns.push(turn) > KEPT_TURNS) this.turns.shift();
  }
}
