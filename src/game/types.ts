import type { AnyStateMachine } from 'xstate';
import type { World } from '../components/world';
import type { Snapshot } from '../components/world/stored';
import type { Ruleset } from '../content/ruleset';
import type { Action } from '../core/actions';
import type { Dice } from '../core/dice';
import type { GameEvent } from '../core/events';
import type { Ending, Mode, Outcome, Seat, Setup } from '../core/modes';
import type { Transition } from './flow';
import type { Belief } from './fork/belief';
import type { Futures, Purpose } from './fork/futures';
import type { Odds } from './previews';
import type { Position } from './view/position';
import type { View } from './views';

/** The game at one step, as a player sees it. `headless` writes it out as it is. */
export interface Frame {
  protocol: 1;
  mode: Mode;
  seed: string;
  step: number;
  seat: Seat | null;
  outcome: Outcome | null;
  ending: Ending | null;
  view: View;
  events: GameEvent[];
  actions: Action[];
}

export type Submission =
  { accepted: true; action: Action; frame: Frame } | { accepted: false; reason: string };

export interface Score {
  total: number;
  parts: { label: string; points: number }[];
}

export type { Transition };

/** An entity, with those of its components that the player may know. */
export interface PublicEntity {
  id: string;
  eid: number;
  components: Record<string, unknown>;
}

export interface Game {
  readonly setup: Setup;
  readonly ruleset: Ruleset;
  frame(): Frame;
  /** What the player knows at the present step, from which a fork can be made. */
  belief(): Belief;
  /** The odds of the present step, worked out on a fork. */
  odds(): Odds;
  /** Takes anything. What is not one of the frame's actions is refused, and changes nothing. */
  submit(action: unknown): Submission;
  /** Plain data from which `restoreGame` carries on, dice included. It holds the secrets. */
  snapshot(): Snapshot;
  /**
   * A game that looks the same to the player, with all that they do not know dealt again from
   * another seed. `restoreGame` plays it, and nothing in it can give a secret of this game away.
   */
  reimagine(seed: string): Snapshot;
  /** How the run stands, for a bot or a coach to judge. */
  position(): Position;
  /** Samples of what each action may lead to. They owe nothing to this game's secrets. */
  futures(purpose: Purpose): Futures;
  score(): Score;
  /** The view of this instant, even between two transitions. */
  view(): View;
  entities(): PublicEntity[];
  /** How many events the step in progress has reported so far. */
  eventCount(): number;
  /** The ids of the active states of the mode's machine and of its child. */
  activeStates(): string[];
}

export interface GameOptions {
  /** Puts other dice in the place of the game's seeded stream. */
  dice?: (stream: Dice) => Dice;
  /** Called after each transition, with the world as that transition left it. */
  onTransition?: (transition: Transition, game: Game) => void;
  /** What led to a prepared position, for its first frame to tell. */
  events?: readonly GameEvent[];
  /** Lets the inspector listen to the world, and give a machine to run in place of this one. */
  instrument?: (world: World, machine: AnyStateMachine) => AnyStateMachine;
}
