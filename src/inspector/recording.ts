import type { ShownFrame } from '../game/shown';
import type { Game, PublicEntity, Transition } from '../game/types';
import type { View } from '../game/views';
import type { Session } from '../storage/types';
import { compare } from './changes';
import { chartOf } from './definitions';
import { StoredTimeline } from './stored';
import { RecentTurns, type Instant, type Place, type Turn } from './timeline';

/** What the player would have seen at one instant. */
interface Sight {
  view: View;
  /** How many of the turn's events had happened. */
  events: number;
}

interface RecordedTurn extends Turn {
  frame: ShownFrame;
  /** One for each instant, or none if the turn is coarse. */
  sights: Sight[];
}

/** Enough to show how the game got to where it was when the recording began. */
const EARLIER_TURNS = 20;
/** How many earlier steps fill the log of a scene that is looked back at. */
const LOG_TURNS = 20;

/** The turns before the recording began, of which the session has the path and the outcome. */
function earlierTurns(session: Session): RecordedTurn[] {
  const past = session.past();
  const lastStep = session.frame().step;
  const stored = new StoredTimeline({ ...past, lastStep }, chartOf(session.game.setup.mode));
  // A turn's changes are found from the step before it, which the oldest frame lacks.
  return past.frames
    .filter(({ step }, index) => index > 0 || step === 0)
    .slice(-EARLIER_TURNS)
    .map((frame) => ({ ...stored.turn(frame.step), frame, sights: [] }));
}

/**
 * The timeline of a game in play. It reads what the game makes public after every transition,
 * which is dear, so a game has no recording until somebody looks.
 */
export class Recording {
  readonly timeline: RecentTurns<RecordedTurn>;
  /** Called once a turn is in the timeline. */
  onTurn: () => void = () => undefined;
  private entities: PublicEntity[];
  private instants: Instant[] = [];
  private sights: Sight[] = [];
  private readonly unsubscribers: (() => void)[];

  constructor(session: Session) {
    const { game } = session;
    const frame = session.shown();
    const entities = (this.entities = game.entities());
    const instants = [{ transition: null, active: game.activeStates(), entities, changes: [] }];
    const atRest = { step: frame.step, instants, coarse: false, frame, sights: [] };
    const [opening = atRest, ...later] = frame.step === 0 ? [] : earlierTurns(session);
    this.timeline = new RecentTurns<RecordedTurn>(opening);
    for (const turn of later) this.timeline.add(turn);
    this.unsubscribers = [
      session.onTransition((transition, passing) => this.noteTransition(transition, passing)),
      session.onStep(() => this.noteStep(session.shown())),
    ];
  }

  /** What shows the game as it was: the last frame is that instant, and the rest fill the log. */
  framesAt({ step, index }: Place): ShownFrame[] {
    const { timeline } = this;
    const frames: ShownFrame[] = [];
    for (let at = Math.max(timeline.first, step - LOG_TURNS); at < step; at++) {
      frames.push(timeline.turn(at).frame);
    }
    const { frame, sights, instants } = timeline.turn(step);
    if (index === instants.length - 1) return [...frames, frame];
    const sight = sights[index];
    if (!sight) return frames.length > 0 ? frames : [frame];
    const events = frame.events.slice(0, sight.events);
    const undecided = { outcome: null, ending: null, actions: [] };
    // The rules give odds only at a decision, so those of the turn's end stand in.
    const { ruleset, odds } = frame.view;
    return [...frames, { ...frame, ...undecided, view: { ...sight.view, ruleset, odds }, events }];
  }

  close(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
  }

  private noteTransition(transition: Transition, game: Game): void {
    const entities = game.entities();
    const changes = compare(this.entities, entities);
    this.entities = entities;
    this.instants.push({ transition, active: game.activeStates(), entities, changes });
    this.sights.push({ view: game.view(), events: game.eventCount() });
  }

  private noteStep(frame: ShownFrame): void {
    const { instants, sights } = this;
    [this.instants, this.sights] = [[], []];
    this.timeline.add({ step: frame.step, instants, coarse: false, frame, sights });
    this.onTurn();
  }
}
