import type { ShownFrame } from '../../../game/shown';
import type { Replay } from '../../../storage/types';

/** How many steps before the one shown are read, to fill the log. */
const LEAD_IN = 40;

/** A replay's frames. Those near the present are kept, so that a step back reads only one more. */
export class Reel {
  private kept = new Map<number, ShownFrame>();

  constructor(private readonly replay: Replay) {}

  /** The frames that lead up to a step, ending with its own. */
  upTo(step: number): ShownFrame[] {
    const first = Math.max(0, step - LEAD_IN);
    const steps = Array.from({ length: step - first + 1 }, (_, index) => first + index);
    this.kept = new Map(steps.map((it) => [it, this.kept.get(it) ?? this.replay.shown(it)]));
    return [...this.kept.values()];
  }
}
