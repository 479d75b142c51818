import type { Action } from '../core/actions';
import { at } from '../core/lists';
import { restoreGame } from '../game/game';
import { type ShownFrame, shownFrame } from '../game/shown';
import type { Snapshot } from '../game/snapshot';
import type { Frame, Game, GameOptions, Submission, Transition } from '../game/types';
import { idOf } from './entry';
import type { Recorder } from './recorder';
import type { Past, Session, TransitionListener } from './types';

export const RECENT_STEPS = 40;

function listen<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

interface TakenStep {
  action?: Action;
  transitions: Transition[];
  world: Snapshot;
}

export class RunSession implements Session {
  readonly game: Game;
  private present: Frame;
  private readonly recent: ShownFrame[];
  /** The recent steps that this process has taken, by number. */
  private readonly taken = new Map<number, TakenStep>();
  private transitions: Transition[] = [];
  private readonly transitionListeners = new Set<TransitionListener>();
  private readonly stepListeners = new Set<(frame: Frame) => void>();
  private readonly closeListeners = new Set<() => void>();
  private unsaved = false;
  private closed = false;

  constructor(
    makeGame: (options: GameOptions) => Game,
    private readonly recorder: Recorder | null,
    /** What a continued run had stored. */
    private readonly stored: Past | null = null,
  ) {
    this.game = makeGame({
      onTransition: (transition, game) => {
        this.transitions.push(transition);
        for (const listener of this.transitionListeners) listener(transition, game);
      },
    });
    this.recent = [...(stored?.frames ?? [shownFrame(this.game)])];
    this.present = { ...this.game.frame(), events: this.shown().events };
    if (!stored) this.record();
    this.retry();
  }

  get id(): string | null {
    return this.recorder && idOf(this.recorder.file);
  }

  get file(): string | null {
    return this.recorder?.file ?? null;
  }

  get summaryFile(): string | null {
    return this.recorder?.summaryFile ?? null;
  }

  get saveProblem(): string | null {
    return this.recorder?.problem ?? null;
  }

  get saving(): Session['saving'] {
    if (!this.recorder || this.unsaved) return 'off';
    return this.recorder.problem === null ? 'on' : 'failed';
  }

  get practice(): Session['practice'] {
    return this.recorder?.practice ?? null;
  }

  get assisted(): boolean {
    return this.recorder?.assisted ?? false;
  }

  markAssisted(): void {
    if (!this.present.outcome) this.recorder?.markAssisted();
  }

  frame(): Frame {
    return this.present;
  }

  shown(): ShownFrame {
    return at(this.recent, this.recent.length - 1);
  }

  recentFrames(): ShownFrame[] {
    return [...this.recent];
  }

  past(): Past {
    const { taken, stored, present } = this;
    const game: Past['game'] = (step) => {
      if (step === present.step) return this.game;
      const world = taken.get(step)?.world;
      if (world) return restoreGame(world, this.game.ruleset);
      if (stored) return stored.game(step);
      throw new Error(`Step ${step} is not among the recent ones.`);
    };
    return {
      frames: this.recentFrames(),
      action: (step) => (taken.has(step) ? taken.get(step)?.action : stored?.action(step)) ?? null,
      transitions: (step) => taken.get(step)?.transitions ?? stored?.transitions(step) ?? [],
      game,
    };
  }

  submit(action: unknown): Submission {
    if (this.closed && !this.present.outcome) {
      return { accepted: false, reason: 'This run has been closed. Continue it to play on.' };
    }
    this.transitions = [];
    const submission = this.game.submit(action);
    if (!submission.accepted) return submission;

    if (this.recent.push(shownFrame(this.game)) > RECENT_STEPS) this.recent.shift();
    this.present = submission.frame;
    this.record(submission.action);
    if (!this.unsaved) this.retry();
    for (const listener of this.stepListeners) listener(this.present);
    return submission;
  }

  retry(): boolean {
    if (this.closed) return this.saving === 'on';
    if (!this.recorder?.flush()) return false;
    this.unsaved = false;
    if (this.present.outcome) {
      this.recorder.writeSummary(this.recentFrames());
      this.release();
    }
    return true;
  }

  playUnsaved(): void {
    this.unsaved = true;
  }

  onTransition(listener: TransitionListener): () => void {
    return listen(this.transitionListeners, listener);
  }

  onStep(listener: (frame: Frame) => void): () => void {
    return listen(this.stepListeners, listener);
  }

  onClose(listener: () => void): () => void {
    return listen(this.closeListeners, listener);
  }

  close(): void {
    // The disk may have room again by now, or the file may have gone since the last step.
    this.retry();
    this.release();
  }

  private release(): void {
    if (this.closed) return;
    this.recorder?.close();
    this.closed = true;
    for (const listener of this.closeListeners) listener();
  }

  private record(action?: Action): void {
    const { taken, transitions, game, present: frame } = this;
    const world = game.snapshot();
    taken.set(frame.step, { action, transitions, world }).delete(frame.step - RECENT_STEPS);
    this.recorder?.add({
      action,
      frame,
      transitions,
      world,
      score: game.score(),
      rules: game.ruleset.version,
    });
  }
}
