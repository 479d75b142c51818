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

export function instantAt(timeline: Timeline, { step, index }: Place): Instant {
  const instant = timeline.turn(step).instants[index];
  if (!instant) throw new Error(`Step ${step} has no instant ${index}.`);
  return instant;
}

export function endOf(timeline: Timeline, step: number): Place {
  return { step, index: timeline.turn(step).instants.length - 1 };
}

/** A turn whose transitions are known, but whose world was read only before and after. */
export function coarseTurn(
  step: number,
  path: Pick<Instant, 'transition' | 'active'>[],
  before: PublicEntity[],
  after: Pick<Instant, 'entities' | 'changes'>,
): Turn {
  const instants = path.map((hop, index) =>
    index === path.length - 1 ? { ...hop, ...after } : { ...hop, entities: before, changes: [] },
  );
  return { step, instants, coarse: path.length > 1 };
}

/** The latest turns. The oldest are forgotten. */
export class RecentTurns<Kept extends Turn = Turn> implements Timeline {
  private turns: Kept[];

  constructor(
    opening: Kept,
    public capacity = KEPT_TURNS,
  ) {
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

  /** Puts earlier turns in front. The last of them takes the place of the first that is kept. */
  recall(turns: Kept[]): void {
    this.turns.splice(0, 1, ...turns);
  }

  /** After a gap, which a slow page can meet, the timeline starts again. */
  add(turn: Kept): void {
    if (turn.step !== this.last + 1) this.turns = [];
    if (this.turns.push(turn) > this.capacity) this.turns.shift();
  }
}
