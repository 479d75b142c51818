import type { GameEvent } from '../../core/events';
import type { Change } from '../changes';

/* What a trace holds. All of it is plain data, and none of it is anything that the player may not know. */

/** One run of a system. */
export interface Call {
  kind: 'call';
  name: string;
  /** Under `src/systems`. */
  file: string;
  /** Each once, as the inspector's own queries are written: `Element !OnField`. */
  queries: string[];
  work: Work[];
}

export interface Sum {
  kind: 'sum';
  /** Such as `Damage to Imp: 15 attack - 6 armour = 9`. */
  text: string;
}

/** Something that was done, in the order that it was. */
export type Work =
  Call | { kind: 'write'; change: Change } | { kind: 'event'; event: GameEvent } | Sum;

/** Something that a guard looked at. */
export type Fact =
  | { kind: 'query'; terms: string; found: string[] }
  | { kind: 'value'; entity: string; component: string; value: string }
  | { kind: 'result'; value: string };

export interface GuardTry {
  name: string;
  passed: boolean;
  facts: Fact[];
}

/** A piece of work, and the systems that it was done in, outermost first. */
export interface Deed {
  work: Exclude<Work, Call>;
  within: Call[];
}

export function deedsIn(all: readonly Work[], within: Call[] = []): Deed[] {
  return all.flatMap((work) =>
    work.kind === 'call' ? deedsIn(work.work, [...within, work]) : { work, within },
  );
}
