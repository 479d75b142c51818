import type { Replay } from '../storage/types';
import { compare } from './changes';
import { activeAfter, type Chart } from './chart';
import { coarseTurn, KEPT_TURNS, type Timeline, type Turn } from './timeline';

/** The timeline of a replay: its stored transitions, between its stored worlds. Nothing is simulated. */
export class StoredTimeline implements Timeline {
  readonly first = 0;
  readonly last: number;
  private readonly cache = new Map<number, Turn>();

  constructor(
    private readonly replay: Replay,
    private readonly chart: Chart,
  ) {
    this.last = replay.lastStep;
  }

  turn(step: number): Turn {
    const turn = this.cache.get(step) ?? this.read(step);
    if (this.cache.size >= KEPT_TURNS) this.cache.clear();
    this.cache.set(step, turn);
    return turn;
  }

  private read(step: number): Turn {
    const { replay, chart } = this;
    const earlier = replay.game(Math.max(0, step - 1));
    const before = earlier.entities();
    const game = replay.game(step);
    let active = step === 0 ? [] : earlier.activeStates();
    const path = replay.transitions(step).map((transition) => {
      active = activeAfter(chart, active, transition.target);
      return { transition, active };
    });
    const hops = path.length > 0 ? path : [{ transition: null, active: game.activeStates() }];
    return coarseTurn(step, hops, before, compare(before, game.entities()));
  }
}
