import { type Action, isSameAction } from '../core/actions';
import type { ShownFrame } from '../game/shown';
import type { Chart } from './chart';
import type { Narrator } from './narrator';
import { coarseInstants, retrace } from './retrace';
import type { Position, Steps } from './steps';
import { type Instant, KEPT_TURNS, type Place, type Timeline, type Turn } from './timeline';
import type { Hop } from './trace/play';

/** How many earlier steps fill the log of a scene that is looked back at. */
const LOG_TURNS = 20;

type Story = ReturnType<Narrator['story']>;

/** Gives each transition the lines of the log that end in it. */
export function instantsOf(hops: readonly Hop[], story: Story): Instant[] {
  return hops.map(({ transition, active, entities, changes, guards, work, events }, index) => {
    const earlier = hops[index - 1]?.events ?? 0;
    const told = story.filter(({ event }) => event >= earlier && event < events);
    return {
      transition,
      active,
      entities,
      changes,
      guards,
      work,
      story: told.map((it) => it.text),
    };
  });
}

/** A duellist's move stays secret, even from a look back at the step in which it was sealed. */
const isSealed = ({ type }: Action): boolean => type === 'attack' || type === 'defend';

/** Keeps the latest that were made, up to a limit. */
function remembering<Value>(most: number, make: (step: number) => Value): (step: number) => Value {
  const kept = new Map<number, Value>();
  return (step) => {
    const value = kept.has(step) ? (kept.get(step) as Value) : make(step);
    kept.delete(step);
    kept.set(step, value);
    const [oldest] = kept.keys();
    if (kept.size > most && oldest !== undefined) kept.delete(oldest);
    return value;
  };
}

/** The turns of a game or a replay. Each is worked out when it is first looked at. */
export class TracedTimeline implements Timeline {
  readonly position = remembering(2 * LOG_TURNS, (step) =>
    step < 0 ? undefined : this.steps.position(step),
  );
  private readonly traced = remembering(KEPT_TURNS + 1, (step) => this.trace(step));

  constructor(
    private readonly steps: Steps,
    private readonly chart: Chart,
    readonly narrator: Narrator,
  ) {}

  get first(): number {
    return this.steps.first;
  }

  get last(): number {
    return this.steps.last;
  }

  turn(step: number): Turn {
    return this.traced(step).turn;
  }

  /** What shows the game as it was: the last frame is that instant, and the rest fill the log. */
  framesAt({ step, index }: Place): ShownFrame[] {
    const frames: ShownFrame[] = [];
    for (let at = Math.max(0, step - LOG_TURNS); at < step; at++) {
      const earlier = this.position(at);
      if (earlier) frames.push(earlier.frame);
    }
    const { turn, hops } = this.traced(step);
    const [frame, hop] = [this.position(step)?.frame, hops?.[index]];
    if (!frame) return frames;
    if (index === turn.instants.length - 1) return [...frames, frame];
    if (!hop) return frames.length > 0 ? frames : [frame];
    const events = frame.events.slice(0, hop.events);
    const undecided = { outcome: null, ending: null, actions: [] };
    // The rules give odds only at a decision, so those of the turn's end stand in.
    const { ruleset, odds } = frame.view;
    return [...frames, { ...frame, ...undecided, view: { ...hop.view, ruleset, odds }, events }];
  }

  private trace(step: number): { turn: Turn; hops?: Hop[] } {
    const { steps, chart, narrator } = this;
    const [before, after] = [this.position(step - 1), this.position(step)];
    const action = steps.action(step);
    const story = after ? narrator.story(after.frame, before?.frame ?? null) : [];
    const hops = after && retrace(before, action, after);
    const instants = hops
      ? instantsOf(hops, story)
      : coarseInstants(chart, before ? steps.transitions(step) : [], before, after).map(
          (it, index, all) => ({
            ...it,
            story: index === all.length - 1 ? story.map(({ text }) => text) : [],
          }),
        );
    const coarse = !hops && before !== undefined;
    return { turn: { step, instants, coarse, ...this.choice(step, before, action) }, hops };
  }

  private choice(
    step: number,
    before: Position | undefined,
    stored: unknown,
  ): Pick<Turn, 'title' | 'action' | 'choices'> {
    const unknown = { title: step === 0 ? 'The game opens' : 'The game as it stood', action: null };
    if (!before) return { ...unknown, choices: [] };
    const { frame } = before;
    const words = (action: Action): string => this.narrator.action(frame, action);
    const choices = frame.actions.map(words);
    const action = frame.actions.find((legal) => isSameAction(legal, Object(stored)));
    if (!action) return { ...unknown, choices };
    if (isSealed(action)) return { title: 'A move is sealed', action: null, choices };
    return { title: words(action), action, choices };
  }
}
