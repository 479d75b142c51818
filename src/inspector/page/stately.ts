import { createBrowserInspector } from '@statelyai/inspect';
import type { AnyActorRef, StateValue } from 'xstate';
import { machineOf } from '../chart';
import type { RunMessage } from '../messages';
import type { Instant, Timeline, Turn } from '../timeline';

const EARLIER_TURNS = 20;

/** `battle.round.resolving` is `{round: 'resolving'}` to xstate. */
function valueOf(id: string): StateValue {
  const keys: StateValue[] = id.split('.').slice(1);
  return keys.reduceRight((inner, key) => ({ [`${key}`]: inner }));
}

/** Hands the page's stream to the Stately Inspector, as if the actors were running here. */
export class StatelyBridge {
  private readonly inspector;
  private runs = 0;

  /** `onConnect` is called each time that the site has loaded, and so knows nothing of the run. */
  constructor(url: string, onConnect: () => void) {
    this.inspector = createBrowserInspector({
      url,
      // The library would send its latest messages again, which in time lack the machines.
      maxDeferredEvents: 0,
      // The depth limit also cuts lists and objects short at that many entries.
      serializationDepthLimit: 200,
    });
    // The library's listener was added first, so it is ready to send by now.
    addEventListener('message', ({ data }) => {
      if (data?.type === '@statelyai.connected') onConnect();
    });
  }

  begin(run: RunMessage, timeline: Timeline): void {
    this.runs++;
    const first = Math.max(timeline.first, timeline.last - EARLIER_TURNS);
    const [opening] = timeline.turn(first).instants;
    let parent: object | undefined;
    for (const config of run.definitions) {
      const machine = config.id ?? '';
      // These are the only parts of an actor that the library reads.
      const actor = { sessionId: this.sessionOf(machine), logic: { config }, _parent: parent };
      parent ??= actor;
      this.inspector.actor(
        actor as unknown as AnyActorRef,
        opening && this.snapshotOf(opening, machine),
      );
    }
    for (let step = first; step <= timeline.last; step++) this.add(timeline.turn(step));
  }

  add({ instants }: Turn): void {
    for (const instant of instants) {
      if (!instant.transition) continue;
      const event = { type: instant.transition.event };
      const machine = machineOf(instant.transition.source);
      this.inspector.event(this.sessionOf(machine), event);
      this.inspector.snapshot(this.sessionOf(machine), this.snapshotOf(instant, machine), {
        event,
      });
    }
  }

  reopen(): void {
    this.inspector.stop();
    this.inspector.start();
  }

  private sessionOf(machine: string): string {
    return `${machine}:${this.runs}`;
  }

  /** The real context holds the world, secrets and all. The public entities go in its place. */
  private snapshotOf(
    { active, entities }: Instant,
    machine: string,
  ): { status: 'active'; value?: StateValue; context: object } {
    const leaf = active.findLast((id) => machineOf(id) === machine);
    const context = Object.fromEntries(entities.map(({ id, components }) => [id, components]));
    return { status: 'active', context, ...(leaf && { value: valueOf(leaf) }) };
  }
}
