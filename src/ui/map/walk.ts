import type { Action } from '../../core/actions';
import type { Host } from '../host';

/** The next action of a walk, or null when it has got there. */
export type Plan = () => Action | null;

/** Repeats an action until the game or the player stops it. With no animation, it does so at once. */
export class Walk {
  private plan: Plan | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly host: Host) {}

  get underWay(): boolean {
    return this.plan !== null;
  }

  start(plan: Plan, pauseMs: number): void {
    this.stop();
    this.plan = plan;
    const { ui } = this.host;
    const { top } = ui;
    const carryOn = (): void => {
      do {
        // A pop-up, such as that of a failed save, ends the walk.
        if (ui.top === top) this.step();
        else this.stop();
      } while (this.plan === plan && !ui.animated);
      if (this.plan === plan) this.timer = setTimeout(carryOn, pauseMs);
      ui.refresh();
    };
    carryOn();
  }

  stop(): void {
    this.plan = null;
    clearTimeout(this.timer);
  }

  private step(): void {
    const { step } = this.host.frame;
    const action = this.plan?.();
    if (action) this.host.submit(action);
    const { frame } = this.host;
    if (frame.step === step || frame.events.some(({ type }) => type === 'stopped')) this.stop();
  }
}
