import { Failure } from '../storage/failure';
import type { Replay } from '../storage/types';
import { compare } from './changes';
import { activeAfter, type Chart } from './chart';
import { KEPT_TURNS, type Instant, type Timeline, type Turn } from './timeline';

/** The timeline of steps that are over: stored transitions, between stored worlds. Nothing is simulated. */
export class StoredTimeline implements Timeline {
  readonly first = 0;
  readonly last: number;
  private readonly cache = new Map<number, Turn>();

  constructor(
    private readonly replay: Pick<Replay, 'lastStep' | 'transitions' | 'game'>,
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
    const [before, after] = [this.atRest(Math.max(0, step - 1)), this.atRest(step)];
    let active = step === 0 ? [] : before.active;
    const path = this.replay.transitions(step).map((transition) => {
      active = activeAfter(this.chart, active, transition.target);
      return { transition, active };
    });
    const hops = path.length > 0 ? path : [{ transition: null, active: after.active }];
    // The world is known only before and after, so the last instant takes all of the changes.
    const unchanged = { entities: before.entities, changes: [] };
    const changed = { entities: after.entities, changes: compare(before.entities, after.entities) };
    const instants = hops.map((hop) => ({
      ...hop,
      ...(hop === hops.at(-1) ? changed : unchanged),
    }));
    return { step, instants, coarse: hops.length > 1 };
  }

  /** A damaged step is shown empty. The viewer says what is wrong with it, when it gets there. */
  private atRest(step: number): Pick<Instant, 'active' | 'entities'> {
    try {
      const game = this.replay.game(step);
      return { active: game.activeStates(), entities: game.entities() };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { active: [], entities: [] };
    }
  }
}
