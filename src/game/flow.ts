import {
  createActor,
  type AnyActor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type InspectionEvent,
  type StateValue,
} from 'xstate';
import type { World } from '../components/world';
import type { Action } from '../core/actions';
import { eventFor } from '../machines/events';

/** One transition of a machine. States are named by xstate id, such as `battle.round.choosing`. */
export interface Transition {
  /** The event's type. Its payload may hold a sealed move, and is left out. */
  event: string;
  source: string;
  target: string;
  guard: string | null;
}

function stateIds(parent: string, value: StateValue): string[] {
  if (typeof value === 'string') return [parent, `${parent}.${value}`];
  return [
    parent,
    ...Object.entries(value).flatMap(([key, inner]) =>
      inner ? stateIds(`${parent}.${key}`, inner) : [],
    ),
  ];
}

function activeIn({ machine, value }: AnyMachineSnapshot): string[] {
  return stateIds(machine.id, value);
}

/** The running machines of one game. */
export class Flow {
  private readonly actor: AnyActor;
  private failure: { error: unknown } | null = null;
  /** Set while a transition is being reported, when an actor's own snapshot is not yet current. */
  private passing: AnyMachineSnapshot | null = null;

  constructor(
    machine: AnyStateMachine,
    world: World,
    private readonly report?: (transition: Transition) => void,
  ) {
    this.actor = createActor(machine, {
      input: { world },
      inspect: report && ((event) => this.inspect(event)),
    });
    // An action that throws only puts the actor in its error status, so the error is thrown again here.
    this.actor.subscribe({ error: (error) => (this.failure = { error }) });
  }

  /** A mode's machine finds its place on `START`, and the battle's on `BEGIN`. */
  start(type: 'START' | 'BEGIN'): void {
    this.actor.start().send({ type });
    this.rethrow();
  }

  /** Runs the machines up to the next decision. A battle takes all but the order to abandon the run. */
  send(action: Action): void {
    const event = eventFor(action);
    const receiver = event.type === 'ABANDON' ? this.actor : (this.battle() ?? this.actor);
    receiver.send(event);
    this.rethrow();
  }

  get done(): boolean {
    return this.actor.getSnapshot().status === 'done';
  }

  activeStates(): string[] {
    const mode: AnyMachineSnapshot = this.actor.getSnapshot();
    if (this.passing?.machine === mode.machine) return activeIn(this.passing);
    const battle: AnyMachineSnapshot | undefined = this.passing ?? this.battle()?.getSnapshot();
    return battle ? [...activeIn(mode), ...activeIn(battle)] : activeIn(mode);
  }

  private battle(): AnyActor | undefined {
    return this.actor.getSnapshot().children.battle;
  }

  private rethrow(): void {
    if (this.failure) throw this.failure.error;
  }

  /** Brief states never appear in a snapshot event. Only the microsteps show them. */
  private inspect(inspection: InspectionEvent): void {
    if (inspection.type !== '@xstate.microstep') return;
    const snapshot = inspection.snapshot as AnyMachineSnapshot;
    this.passing = snapshot;
    for (const { source, target, guard } of inspection._transitions) {
      this.report?.({
        event: inspection.event.type,
        source: source.id,
        target: (target?.[0] ?? source).id,
        guard: typeof guard === 'string' ? guard : null,
      });
    }
    this.passing = null;
  }
}
