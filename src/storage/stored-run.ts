import { at } from '../core/lists';
import { restoreGame } from '../game/game';
import { shownFrame, type ShownFrame } from '../game/shown';
import type { Snapshot } from '../game/snapshot';
import type { Frame, Game, GameOptions, Transition } from '../game/types';
import { Failure, messageOf } from './failure';
import { apply } from './journal/patch';
import type { Journal, StoredStep } from './journal/reader';

/** Transitions are numbered afresh from each snapshot, so they are read in order. */
function transitionsOf(steps: StoredStep[]): Transition[][] {
  const known = new Map<number, Transition>();
  return steps.map(({ path }) =>
    path.flatMap((entry) => {
      if (typeof entry === 'number') return known.get(entry) ?? [];
      const [id, event, source, target, guard] = entry;
      const transition = { event, source, target, guard };
      known.set(id, transition);
      return transition;
    }),
  );
}

/** Random access to the steps of a journal. It applies stored changes, and runs no rule. */
export class StoredRun {
  readonly first: StoredStep;
  readonly last: StoredStep;
  /** The latest world that was asked for, from which playing forwards takes one patch a step. */
  private cursor: { step: number; world: Snapshot } | null = null;
  private readonly paths: Transition[][];

  constructor(readonly journal: Journal) {
    this.first = at(journal.steps, 0);
    this.last = at(journal.steps, journal.steps.length - 1);
    this.paths = transitionsOf(journal.steps);
  }

  line(step: number): StoredStep {
    return at(this.journal.steps, step - this.first.step);
  }

  transitions(step: number): Transition[] {
    return this.paths[step - this.first.step] ?? [];
  }

  world(step: number): Snapshot {
    const { world: snapshot, change } = this.line(step);
    if (this.cursor?.step === step) return this.cursor.world;
    const world = snapshot ?? (apply(this.world(step - 1), change) as Snapshot);
    this.cursor = { step, world };
    return world;
  }

  game(step: number, options?: GameOptions): Game {
    const world = this.world(step);
    try {
      const game = restoreGame(world, this.journal.ruleset, options);
      const { outcome, actions } = shownFrame(game);
      if (outcome === null && actions.length === 0) throw new Error('nobody has a move');
      return game;
    } catch (error) {
      throw new Failure(
        `${this.journal.path} is damaged at step ${step}: no game can be made of it (${messageOf(error)}). It is left as it is; use another copy.`,
      );
    }
  }

  /** The last frames, or as many of them as were read. */
  lastFrames(count: number): ShownFrame[] {
    const { step } = this.last;
    const first = Math.max(this.first.step, step - count + 1);
    return Array.from({ length: step - first + 1 }, (_, index) => this.shown(first + index));
  }

  shown(step: number): ShownFrame {
    return { ...shownFrame(this.game(step)), events: this.line(step).events };
  }

  frame(step: number): Frame {
    return { ...this.game(step).frame(), events: this.line(step).events };
  }
}
