import type { Action } from '../../../core/actions';
import type { Frame } from '../../../game/types';
import type { Host } from '../host';
import { stopReason } from './stops';

export interface Plan {
  /** The next action, or null when the party has got there. */
  next(): Action | null;
  pauseMs: number;
  /** Whether it walks on past the stop that a step brought. */
  passes: (frame: Frame, previous: Frame) => boolean;
}

/** Repeats an action until the game or the player stops it. With no animation, it does so at once. */
export class Walk {
  private plan: Plan | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly host: Host) {}

  get underWay(): boolean {
    return this.plan !== null;
  }

  start(plan: Plan): void {
    this.stop();
    this.plan = plan;
    const { ui } = this.host;
    const { top } = ui;
    const carryOn = (): void => {
      do {
        // A pop-up, such as that of a failed save, ends the walk.
        if (ui.top === top) this.step(plan);
        else this.stop();
      } while (this.plan === plan && !ui.animated);
      if (this.plan === plan) this.timer = setTimeout(carryOn, plan.pauseMs);
      ui.refresh();
    };
    carryOn();
  }

  stop(): void {
    this.plan = null;
    clearTimeout(this.timer);
  }

  private step({ next, passes }: Plan): void {
    const before = this.host.frame;
    const action = next();
    if (action) this.host.submit(action);
    const { frame } = this.host;
    const stopped = stopReason(frame) !== undefined && !passes(frame, before);
    // The player cannot see or break off a walk while the inspector holds the display.
    if (frame === before || stopped || this.host.isHeld()) this.stop();
  }
}
