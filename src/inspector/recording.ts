import type { Frame, Game, PublicEntity, Transition } from '../game/types';
import type { View } from '../game/views';
import type { Session } from '../storage/types';
import { compare } from './changes';
import {
  coarseTurn,
  KEPT_TURNS,
  RecentTurns,
  type Instant,
  type Place,
  type Turn,
} from './timeline';

interface RecordedTurn extends Turn {
  frame: Frame;
  /** The player's view at each instant. A coarse turn has none. */
  views: View[];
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
  private views: View[] = [];
  private readonly unsubscribers: (() => void)[];

  constructor(private readonly session: Session) {
    const { game } = session;
    const frame = session.frame();
    this.entities = game.entities();
    const instants = [this.instant(null, game.activeStates())];
    const opening = { step: frame.step, instants, coarse: false, frame, views: [] };
    this.timeline = new RecentTurns<RecordedTurn>(opening, UNWATCHED_TURNS);
    this.unsubscribers = [
      session.onTransition((transition, passing) => this.noteTransition(transition, passing)),
      session.onStep((next) => this.noteStep(next)),
    ];
  }

  /** From now on, the world is read after each transition rather than after each turn. */
  watch(): void {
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
    const { frame, views, instants } = timeline.turn(step);
    if (index === instants.length - 1) return [...frames, frame];
    const view = views[index];
    if (!view) return frames.length > 0 ? frames : [frame];
    return [...frames, { ...frame, view, outcome: null, ending: null, events: [], actions: [] }];
  }

  close(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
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
    if (this.watched) this.views.push(game.view());
  }

  private noteStep(frame: Frame): void {
    const { instants, views, entities } = this;
    const turn = this.watched
      ? { step: frame.step, instants, coarse: false }
      : coarseTurn(frame.step, instants, entities, this.readWorld());
    [this.instants, this.views] = [[], []];
    this.timeline.add({ ...turn, frame, views });
    this.onTurn();
  }
}
