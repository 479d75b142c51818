import type { PublicEntity, Transition } from '../game/types';
import type { Change } from './changes';

/** The machines and the world just after one transition. */
export interface Instant {
  /** `null` for where the machines stood when the inspector first saw them. */
  transition: Transition | null;
  active: string[];
  entities: PublicEntity[];
  changes: Change[];
}

/** One action of the player's, and all that it set in motion up to the next decision. */
export interface Turn {
  step: number;
  /** Never empty. */
  instants: Instant[];
  /** The world was read only at the end, so the last instant holds all of the changes. */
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
export class RecentTurns<Kept extends Turn = Turn> implements Timeline {
  private turns: Kept[];

  constructor(opening: Kept) {
    this.turns = [opening];
  }

  get first(): number {
    return this.turns[0]?.step ?? 0;
  }

  get last(): number {
    return this.first + this.turns.length - 1;
  }

  turn(step: number): Kept {
    const turn = this.turns[step - this.first];
    if (!turn) throw new Error(`Step ${step} is not in the timeline.`);
    return turn;
  }

  /** After a gap, which a slow page can meet, the timeline starts again. */
  add(turn: Kept): void {
    if (turn.step !== this.last + 1) this.turns = [];
    if (this.turns.push(turn) > KEPT_TURNS) this.turns.shift();
  }
}
