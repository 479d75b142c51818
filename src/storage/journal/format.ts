import type { Ruleset } from '../../content/ruleset';
import type { GameEvent } from '../../core/events';
import type { Ending, Setup } from '../../core/modes';
import type { Score } from '../../game/types';

/** Raise it when an older game could no longer read the files. docs/run-files.md has the format. */
export const FORMAT_VERSION = 2;
/** A classic run needs nothing new, so the game that first wrote such files can still read it. */
export const FORMAT_OF = { classic: 1, standard: 2 } as const;
export const RUN_EXTENSION = '.jsonl';
export const MAX_FILE_MIB = 32;
export const MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024;
/** Deflate can shrink a thousandfold, so what a file unpacks to needs a limit of its own. */
export const MAX_UNPACKED_BYTES = 2 * MAX_FILE_BYTES;
export const MAX_LINE_BYTES = 1024 * 1024;
/** So many steps at most come between two snapshots, which bounds the work of opening a run. */
export const MAX_SNAPSHOT_GAP = 250;

/** Where a practice run was taken from: another run's id, and the step. */
export interface Origin {
  run: string;
  step: number;
}

export interface Header {
  battlecode: 'run';
  format: number;
  rules: number;
  started: string;
  setup: Setup;
  /** It starts from the world in its first step, and not from its seed. */
  practice?: Origin;
  /** The mods that its setup names, as they were written. */
  mods?: Ruleset['mods'];
}

/** A transition is spelled out the first time since a snapshot, and is a number after that. */
export type PathEntry =
  number | [id: number, event: string, source: string, target: string, guard: string | null];

export interface StepLine {
  step: number;
  /** Marks a snapshot: the rules that played this step, and those up to the next one. */
  rules?: number;
  /** Absent at step 0. */
  action?: { type: string };
  events: GameEvent[];
  path: PathEntry[];
  stage: number;
  /** The hero's, once it has one, for the history. */
  class?: string;
  /** The player has had the coach's help, or tried a position out. */
  assisted?: true;
  score: number;
  /** Packed: the whole world in a snapshot, and otherwise a patch from the step before. */
  state: string;
  end?: { ending: Ending; score: Score; at: string };
}

/** Something is wrong within a line. Whoever catches it knows the file and the place. */
export class Damage extends Error {}
