import type { Mode } from '../core/modes';
import type { Transition } from '../game/types';
import type { Session } from '../storage/types';
import { type Position, type Steps, positionOf } from './steps';
import { KEPT_TURNS } from './timeline';

/** Enough to show how the game got to where it was when the recording began. */
const EARLIER_TURNS = 20;

interface Kept {
  action: unknown;
  transitions: Transition[];
  position: Position;
}

/** The latest steps of a game in play. It only keeps them: nothing is traced until somebody looks. */
export class Recording implements Steps {
  /** Called once a new step can be had. */
  onTurn: () => void = () => undefined;
  readonly close: () => void;
  readonly mode: Mode;
  last = 0;
  private readonly kept = new Map<number, Kept>();

  constructor(private readonly session: Session) {
    this.mode = session.game.setup.mode;
    this.keep(EARLIER_TURNS + 1);
    this.close = session.onStep(() => {
      this.keep(1);
      this.onTurn();
    });
  }

  /** A turn is worked out from the step before it, which the oldest lacks unless it is the opening. */
  get first(): number {
    const oldest = this.last - this.kept.size + 1;
    return oldest === 0 ? 0 : Math.min(oldest + 1, this.last);
  }

  action(step: number): unknown {
    return this.kept.get(step)?.action ?? null;
  }

  transitions(step: number): Transition[] {
    return this.kept.get(step)?.transitions ?? [];
  }

  position(step: number): Position | undefined {
    return this.kept.get(step)?.position;
  }

  private keep(latest: number): void {
    const past = this.session.past();
    for (const frame of past.frames.slice(-latest)) {
      const { step } = frame;
      const position = positionOf(past.game(step), frame);
      this.kept.set(step, {
        action: past.action(step),
        transitions: past.transitions(step),
        position,
      });
      this.kept.delete(step - KEPT_TURNS - 1);
      this.last = step;
    }
  }
}
