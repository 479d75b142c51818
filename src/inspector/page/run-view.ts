import { machineOf, nameOf } from '../chart';
import { Cursor } from '../cursor';
import type { RunMessage } from '../messages';
import { type Place, RecentTurns, type Turn } from '../timeline';
import { Diagram } from './diagram';
import { byId, html } from './dom';
import { entityPanel, statePanel, timelinePanel } from './panels';

/** How long each brief state stays lit. The game itself passes through it in microseconds. */
const PACE_MS = 280;

/** Everything that the page shows of one run. */
export class RunView {
  readonly timeline: RecentTurns;
  /** Paused by the reader. The cursor is also held while a turn is being played out. */
  paused = false;
  private readonly cursor: Cursor;
  private readonly diagrams = new Map<string, Diagram>();
  private readonly unfolded: Set<string>;
  /** A state that was clicked, or a machine's tab. It lasts until the cursor moves. */
  private picked: string | null = null;
  private timer: number | undefined;
  private frame: number | undefined;

  constructor(
    readonly run: RunMessage,
    opening: Turn,
    private readonly drawn: () => void,
  ) {
    this.timeline = new RecentTurns(opening);
    this.cursor = new Cursor(this.timeline);
    const mortal = this.cursor.instant.entities.filter(({ components }) => components.Health);
    this.unfolded = new Set(mortal.slice(0, 1).map(({ id }) => id));
    for (const machine of run.chart.machines) {
      this.diagrams.set(machine.id, new Diagram(run.chart, machine, (id) => this.pick(id)));
    }
    this.refresh();
  }

  /** Plays the turn out, unless turns are arriving faster than they can be shown. */
  add(turn: Turn): void {
    const caughtUp = !this.cursor.behind;
    const hurried = this.frame !== undefined || matchMedia('(prefers-reduced-motion)').matches;
    this.timeline.add(turn);
    if (this.paused) return caughtUp ? this.step() : this.refresh();
    if (hurried) return this.move(false, () => this.cursor.resume());
    this.move(false, () => this.cursor.moveTo({ step: turn.step, index: 0 }));
  }

  step(): void {
    this.move(true, () => this.cursor.forward());
  }

  back(): void {
    this.move(true, () => this.cursor.back());
  }

  togglePause(): void {
    this.move(!this.paused, () => (this.paused ? this.cursor.pause() : this.cursor.resume()));
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
  }

  private move(paused: boolean, how: () => void): void {
    clearTimeout(this.timer);
    [this.paused, this.picked] = [paused, null];
    how();
    if (!paused && this.cursor.behind) {
      this.timer = setTimeout(() => this.move(false, () => this.cursor.forward()), PACE_MS);
    }
    this.refresh();
  }

  private pick(id: string): void {
    this.picked = id;
    this.refresh();
  }

  private refresh(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.draw();
      this.drawn();
    });
  }

  private draw(): void {
    const { cursor } = this;
    const { chart } = this.run;
    const { instant } = cursor;
    const described = this.picked ?? instant.active.at(-1) ?? '';
    const diagram = this.diagrams.get(machineOf(described));
    diagram?.light(cursor.path, described);
    if (diagram && !diagram.element.isConnected) byId('diagram').replaceChildren(diagram.element);
    byId('machines').replaceChildren(...chart.machines.map(({ id }) => this.tab(id, described)));
    byId('state').replaceChildren(...statePanel(chart, described));
    byId('entities').replaceChildren(...entityPanel(instant, this.unfolded));
    const go = (to: Place): void => this.move(true, () => cursor.moveTo(to));
    byId('timeline').replaceChildren(...timelinePanel(chart, cursor, go));
    const current = document.querySelector<HTMLElement>('.hop[aria-current]');
    if (current) byId('timeline').scrollTop = current.offsetTop - byId('timeline').clientHeight / 2;
  }

  private tab(machine: string, described: string): HTMLElement {
    const leaf = this.cursor.instant.active.findLast((id) => machineOf(id) === machine);
    const where = html('span', leaf ? 'is-active' : 'muted', leaf ? nameOf(leaf) : 'not running');
    const tab = html('button', 'tab', machine, where);
    tab.setAttribute('aria-pressed', `${machine === machineOf(described)}`);
    tab.addEventListener('click', () => this.pick(leaf ?? machine));
    return tab;
  }
}
