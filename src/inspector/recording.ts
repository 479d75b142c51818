import type { Frame, Game, PublicEntity, Transition } from '../game/types';
import type { View } from '../game/views';
import type { Session } from '../storage/types';
import { compare } from './changes';
import { chartOf } from './definitions';
import { StoredTimeline } from './stored';
import {
  coarseTurn,
  KEPT_TURNS,
  RecentTurns,
  type Instant,
  type Place,
  type Turn,
} from './timeline';

/** What the player would have seen at one instant. */
interface Sight {
  view: View;
  /** How many of the turn's events had happened. */
  events: number;
}

interface RecordedTurn extends Turn {
  frame: Frame;
  /** One for each instant, or none if the turn is coarse. */
  sights: Sight[];
}

/** Until somebody looks, only enough is kept to show how the game got to where it is. */
const UNWATCHED_TURNS = 20;
/** How many earlier steps fill the log of a scene that is looked back at. */
const LOG_TURNS = 20;

/** The timeline of a game in play. It reads only what the game makes public. */
export class Recording {
  readonly timeline: RecentTurns<RecordedTurn>;
  /** Called once a turn is in the timeline. */
  onTurn: () => void = () => undefined;
  private watched = false;
  private entities: PublicEntity[];
  private instants: Instant[] = [];
  private sights: Sight[] = [];
  private readonly unsubscribers: (() => void)[];

  constructor(private readonly session: Session) {
    const { game } = session;
    const frame = session.frame();
    this.entities = game.entities();
    const instants = [this.instant(null, game.activeStates())];
    const opening = { step: frame.step, instants, coarse: false, frame, sights: [] };
    this.timeline = new RecentTurns<RecordedTurn>(opening, UNWATCHED_TURNS);
    this.unsubscribers = [
      session.onTransition((transition, passing) => this.noteTransition(transition, passing)),
      session.onStep((next) => this.noteStep(next)),
    ];
  }

  /** From now on, the world is read after each transition rather than after each turn. */
  watch(): void {
    if (!this.watched) this.recallStoredTurns();
    this.watched = true;
    this.timeline.capacity = KEPT_TURNS;
  }

  /** What shows the game as it was: the last frame is that instant, and the rest fill the log. */
  framesAt({ step, index }: Place): Frame[] {
    const { timeline } = this;
    const frames: Frame[] = [];
    for (let at = Math.max(timeline.first, step - LOG_TURNS); at < step; at++) {
      frames.push(timeline.turn(at).frame);
    }
    const { frame, sights, instants } = timeline.turn(step);
    if (index === instants.length - 1) return [...frames, frame];
    const sight = sights[index];
    if (!sight) return frames.length > 0 ? frames : [frame];
    const events = frame.events.slice(0, sight.events);
    const undecided = { outcome: null, ending: null, actions: [] };
    return [...frames, { ...frame, ...undecided, view: sight.view, events }];
  }

  close(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
  }

  /** A continued run begins with the turns in its file, which are read only once somebody looks. */
  private recallStoredTurns(): void {
    const { past, game } = this.session;
    const lastStep = this.timeline.first;
    if (!past || past.frames.at(-1)?.step !== lastStep) return;
    const stored = new StoredTimeline({ ...past, lastStep }, chartOf(game.setup.mode));
    // A turn's changes are found from the step before it, which the oldest frame lacks.
    const frames = past.frames
      .filter(({ step }, index) => index > 0 || step === 0)
      .slice(-UNWATCHED_TURNS);
    if (frames.length === 0) return;
    this.timeline.recall(
      frames.map((frame) => ({ ...stored.turn(frame.step), frame, sights: [] })),
    );
  }

  private instant(transition: Transition | null, active: string[]): Instant {
    return { transition, active, entities: this.entities, changes: [] };
  }

  private readWorld(): Pick<Instant, 'entities' | 'changes'> {
    const world = compare(this.entities, this.session.game.entities());
    this.entities = world.entities;
    return world;
  }

  private noteTransition(transition: Transition, game: Game): void {
    const instant = this.instant(transition, game.activeStates());
    this.instants.push(this.watched ? { ...instant, ...this.readWorld() } : instant);
    if (this.watched) this.sights.push({ view: game.view(), events: game.eventCount() });
  }

  private noteStep(frame: Frame): void {
    const { instants, sights, entities } = this;
    const turn = this.watched
      ? { step: frame.step, instants, coarse: false }
      : coarseTurn(frame.step, instants, entities, this.readWorld());
    [this.instants, this.sights] = [[], []];
    this.timeline.add({ ...turn, frame, sights });
    this.onTurn();
  }
}
