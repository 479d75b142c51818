import type { Message, RunMessage } from '../messages';
import type { Turn } from '../timeline';
import { orMistake } from '../vocabulary';
import { RunView } from './run-view';
import type { StatelyBridge } from './stately';

/** Turns that come closer together than this are not played out. */
const HURRIED_MS = 50;

/** Listens to the game, and decides which of its runs the page shows. */
export class Watcher {
  connection: 'connecting' | 'open' | 'lost' = 'connecting';
  /** The run that is shown, and the one that the game is at. They differ only while the first is paused. */
  view: RunView | undefined;
  latest: RunView | undefined;
  private run: RunMessage | undefined;
  private bridge: StatelyBridge | undefined;
  private lastTurnAt = 0;

  constructor(private readonly changed: () => void) {
    const events = new EventSource('events');
    const report = (connection: Watcher['connection']) => (): void => {
      this.connection = connection;
      changed();
    };
    events.addEventListener('open', report('open'));
    events.addEventListener('error', report('lost'));
    for (const name of ['message', 'standing'])
      events.addEventListener(name, ({ data }) => this.receive(JSON.parse(data)));
  }

  /** The breakpoints go along, apart from any that the new run has no use for. */
  showLatest(): void {
    const { view, latest } = this;
    if (!latest || view === latest) return;
    for (const text of view?.breakpoints.all ?? []) orMistake(() => latest.breakpoints.add(text));
    view?.close();
    this.view = latest;
    this.changed();
  }

  togglePause(): void {
    this.view?.togglePause();
    if (!this.view?.paused) this.showLatest();
  }

  async openStately(): Promise<void> {
    const { StatelyBridge } = await import('./stately.js');
    if (this.bridge) this.bridge.reopen();
    else if (this.run)
      this.bridge = new StatelyBridge(this.run.statelyUrl, () => this.tellStately());
  }

  private tellStately(): void {
    if (this.latest) this.bridge?.begin(this.latest.run, this.latest.timeline);
  }

  private receive(message: Message): void {
    if (message.type === 'turn') return this.add(message.turn);
    // After a lost connection, the run that is already here is announced again.
    if (message.type === 'run' && message.id !== this.run?.id) this.run = message;
    else if (this.run) this.run.standing = message.standing;
    this.changed();
  }

  private add(turn: Turn): void {
    const { run, latest, lastTurnAt } = this;
    this.lastTurnAt = performance.now();
    if (latest && latest.run === run) {
      if (turn.step <= latest.timeline.last) return;
      const hurried = this.lastTurnAt - lastTurnAt < HURRIED_MS;
      latest.add(turn, hurried || matchMedia('(prefers-reduced-motion)').matches);
      this.bridge?.add(turn);
    } else if (run) {
      this.latest = new RunView(run, turn, this.changed);
      if (!this.view?.paused) this.showLatest();
      this.tellStately();
      this.changed();
    }
  }
}
