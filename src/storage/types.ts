import type { Ruleset } from '../content/ruleset';
import type { GameEvent } from '../core/events';
import type { Ending, Mode, ModMark, Outcome, RulesetId, Setup } from '../core/modes';
import type { ShownFrame } from '../game/shown';
import type { Snapshot } from '../game/snapshot';
import type { Frame, Game, Score, Submission, Transition } from '../game/types';
import type { Origin } from './journal/format';
import type { Profile } from './profile';

export type TransitionListener = (transition: Transition, game: Game) => void;

/** The last few dozen steps of a run. */
export interface Past extends Pick<Replay, 'action' | 'transitions' | 'game'> {
  /** Oldest first, and ending with the latest. */
  frames: ShownFrame[];
}

/** A game that is being played, and the file that it is saved to. */
export interface Session {
  /** The run's id and file, or `null` for a game that was never meant to be saved. */
  readonly id: string | null;
  readonly file: string | null;
  /** For looking. An action that goes round the session is not saved. */
  readonly game: Omit<Game, 'submit'>;
  /** The present step, with the events that led to it, after `continue` too. */
  frame(): Frame;
  /** The same step with its ruleset and odds, for a front end. */
  shown(): ShownFrame;
  /** Stores the step before it returns. Look at `saving` afterwards. */
  submit(action: unknown): Submission;
  /** `failed` lasts until `retry` works or `playUnsaved` is called. It can hold from the start. */
  readonly saving: 'on' | 'failed' | 'off';
  /** The cause and remedy of the last failure to save, until a `retry` works. */
  readonly saveProblem: string | null;
  /** Writes every step that the file lacks, even after `playUnsaved`. */
  retry(): boolean;
  playUnsaved(): void;
  /** Where a practice run was taken from. */
  readonly practice: Origin | null;
  /** Whether the player has had help before the run was over. The mark is never taken off. */
  readonly assisted: boolean;
  /** Does nothing once the run is over. */
  markAssisted(): void;
  /** The last few dozen steps, oldest first and ending with the present one, to refill a log. */
  recentFrames(): ShownFrame[];
  /** The same steps in full, those from before a `continue` too. It holds until the next step. */
  past(): Past;
  /** Where the plain-text summary went, once the run is over. */
  readonly summaryFile: string | null;
  /** Returns the function that stops listening. */
  onTransition(listener: TransitionListener): () => void;
  /** Called with each accepted action's frame, once it is stored. */
  onStep(listener: (frame: Frame) => void): () => void;
  /** Called when the player has left the run, or it has ended. */
  onClose(listener: () => void): () => void;
  /** Frees the run for other processes. A run closes itself when it ends; twice is harmless. */
  close(): void;
}

export interface RunEntry {
  id: string;
  mode: Mode;
  seed: string;
  /** `null` while unfinished. */
  outcome: Outcome | null;
  score: number;
  /** The floor of a Descent (0 before the first), battle of a Campaign or round of a Duel. */
  stage: number;
  steps: number;
  ruleset: RulesetId;
  class: string | null;
  setup: Setup;
  ending: Ending | null;
  /** ISO 8601 times: the first step and the latest. */
  started: string;
  played: string;
  file: string;
  assisted?: true;
  practice?: Origin;
  /** In the history, once the coach has reviewed it: the share of its decisions that were no mistake. */
  accuracy?: number;
}

export interface RunList {
  /** Newest first. */
  runs: RunEntry[];
  /** One message for each file that could not be read. */
  problems: string[];
}

/** Finished runs only. A Duel between two people can be a high score, but is no win or loss. */
export interface ModeRecord {
  finished: number;
  wins: number;
  /** From 0 to 1, or `null` with no finished run. */
  winRate: number | null;
  streak: number;
  bestStreak: number;
  /** The best ten, highest first. */
  highScores: RunEntry[];
}

export interface Chapter {
  kind: 'floor' | 'battle' | 'round';
  /** The depth, the round, or the battle's place in the run. */
  number: number;
  step: number;
  /** A floor's theme id, or the names of a battle's monsters. */
  names: string[];
}

/** A stored run. Any step can be had at once, and none is simulated. */
export interface Replay {
  readonly entry: RunEntry;
  readonly ruleset: Ruleset;
  /** Steps run from 0 to this. */
  readonly lastStep: number;
  /** The stored score, once the run is over. */
  readonly score: Score | null;
  readonly chapters: Chapter[];
  frame(step: number): Frame;
  shown(step: number): ShownFrame;
  /** The action that led to a step; `null` for step 0. */
  action(step: number): unknown;
  transitions(step: number): Transition[];
  /** The game at rest at that step, for its entities and active states. */
  game(step: number): Omit<Game, 'submit'>;
}

/** An event worth telling afterwards, and the floor, battle or round that it came in. */
export interface Milestone {
  step: number;
  stage: number;
  event: GameEvent;
}

/** What the summary of a finished run is written from. */
export interface Chronicle {
  entry: RunEntry;
  score: Score;
  milestones: Milestone[];
  /** As `Session.recentFrames`. */
  lastFrames: ShownFrame[];
}

export interface Summary {
  /** It is `null` where no file could be written. */
  file: string | null;
  text: string;
}

export interface InstalledMod {
  path: string;
  name: string;
  about: string;
}

export type Summarize = (chronicle: Chronicle) => string;

/**
 * Everything that a front end keeps on disk. The engine loads on first use, hence the promises.
 * They reject with a `Failure`. A `run` is an id from the list, or a file.
 */
export interface Store {
  readonly profile: Profile;
  /** For the screens that have no game to ask. */
  ruleset(id: RulesetId, mods?: readonly ModMark[]): Promise<Ruleset>;
  /** The standard rules with the mods in these files or folders. A setup can then name them. */
  loadMods(paths: readonly string[]): Promise<Ruleset>;
  /** What the player's `mods` folder holds. */
  installedMods(): Promise<InstalledMod[]>;
  /** Without a `file`, the run joins the history. */
  startRun(setup: Setup, file?: string): Promise<Session>;
  /** A new run from a step of another, with fresh dice. That one is marked as assisted if it is not over. */
  startPractice(from: Replay, step: number): Promise<Session>;
  /** For a run that this process is not playing. It does nothing to one that is over. */
  markAssisted(entry: RunEntry): void;
  continueRun(run: string): Promise<Session>;
  /** What to type at a shell to continue the run in this file. */
  continueCommand(file: string): string;
  /** A game that leaves no trace: from a setup, or from a prepared position and the events that led to it. */
  startUnsaved(from: Setup | Snapshot, events?: readonly GameEvent[]): Promise<Session>;
  listRuns(): Promise<RunList>;
  /** The latest played first. A file with a problem may be the very run that is wanted. */
  unfinishedRuns(): Promise<RunList>;
  openReplay(run: string): Promise<Replay>;
  /** The text that a finished run left. If it is missing or stale, it is written again from the run. */
  readSummary(entry: RunEntry): Promise<Summary | null>;
}
