import type { Context } from '../../terminal/keys';
import {
  type Canvas,
  type Key,
  type KeyHint,
  type Rect,
  type Scene,
  type Text,
  type Ui,
  FocusRing,
  rows,
  span,
} from '../../widgets';
import { rowsMoved } from '../../widgets/scroller';
import { ChartPanel, LEGEND } from './chart-panel';
import { EntityPanel } from './entity-panel';
import { type PanelName, layOut } from './layout';
import { type Row, type Subject, drawRows } from './panel';
import { stateRows } from './state-panel';
import { drawTimeline } from './timeline-panel';
import { hopText } from './wording';

/** What differs between a game in play and a replay. */
export interface Owner {
  /** What the bottom line calls going over to the game. */
  readonly verb: string;
  /** What the status line says when not paused. */
  readonly badge: string;
  /** Whether the game is being shown as it was, so that keys must not reach it. */
  holdsGame(): boolean;
  /** Called after anything that may have moved the cursor. */
  moved(): void;
  drawing?(): void;
  closed(): void;
}

const PAGE = 10;

/**
 * The inspector's panels. Beside the game on a wide terminal. On a narrow one it has the whole
 * screen, and the key that would move to the game shows the game instead, under a line of status.
 */
export class Dock implements Scene {
  private readonly focus = new FocusRing<PanelName>(['timeline', 'chart', 'entities']);
  private readonly chart: ChartPanel;
  private readonly entities: EntityPanel;

  constructor(
    private readonly ui: Ui,
    private readonly subject: Subject,
    private readonly owner: Owner,
  ) {
    this.chart = new ChartPanel(subject);
    this.entities = new EntityPanel(subject);
  }

  get contexts(): readonly Context[] {
    return this.playing ? (this.game?.contexts ?? ['menu']) : ['inspector', 'menu'];
  }

  /** The scene that this one stands in for, when there is no room for both. */
  private get game(): Scene | undefined {
    return this.ui.wide || this.ui.dockFocused ? undefined : this.ui.top;
  }

  private get playing(): boolean {
    return this.game !== undefined && !this.owner.holdsGame();
  }

  draw(canvas: Canvas, area: Rect): void {
    this.owner.drawing?.();
    const [head, body] = rows(area, [1, '*']);
    const { chart, cursor } = this.subject;
    if (this.game) {
      this.game.draw(canvas, body);
      canvas.line(head, 0, [this.status(), '  ', hopText(chart, cursor.instant)]);
    } else {
      canvas.line(head, 0, [this.status(), span(`  ${this.advice()}`, 'dim')]);
      this.drawPanels(canvas, body);
    }
  }

  key(key: Key): boolean {
    if (this.playing) return this.game?.key(key) ?? false;
    const { ui, focus } = this;
    if (this.travel(key) || (!this.game && (focus.key(key) || this.browse(key)))) this.moved();
    else if (key.command === 'back' || key.command === 'inspector') ui.setDock(null);
    else if (key.command === 'select') this.goToGame();
    else if (key.command === 'switch-side') this.switchSide(!ui.dockFocused);
    else return false;
    return true;
  }

  hints(): readonly KeyHint[] {
    const { cursor } = this.subject;
    if (this.playing) return [['switch-side', 'chart'], ...(this.game?.hints() ?? [])];
    const holds = this.owner.holdsGame();
    const look: KeyHint[] = this.ui.wide ? [] : [['switch-side', this.game ? 'chart' : 'scene']];
    return [
      ...(holds ? look : [['select', this.owner.verb] as const]),
      ['inspector-pause', cursor.paused ? 'resume' : 'pause'],
      ['inspector-step', 'step'],
      ['inspector-back', 'back'],
      ...(holds && this.ui.wide ? [['select', 'to the present'] as const] : []),
      ...(this.game ? [] : [['next-panel', 'panel'] as const]),
      ['help', 'help'],
      ['back', 'close'],
    ];
  }

  closed(): void {
    this.owner.closed();
  }

  private moved(): void {
    if (this.focus.current !== 'chart') this.chart.picked = null;
    // On the map the key that steps is a move, so one press too many must not reach the game.
    this.ui.dockFocused ||= !this.subject.cursor.behind;
    this.owner.moved();
  }

  /** Stays paused if it was, so that the turn about to be taken can be stepped through. */
  private goToGame(): void {
    if (this.owner.holdsGame()) this.subject.cursor.skip(Infinity);
    this.switchSide(false);
  }

  private switchSide(toDock: boolean): void {
    this.ui.dockFocused = toDock;
    this.owner.moved();
  }

  private travel({ command }: Key): boolean {
    const { cursor } = this.subject;
    if (command === 'inspector-step' || command === 'right') cursor.forward();
    else if (command === 'inspector-back' || command === 'left') cursor.back();
    else if (command !== 'inspector-pause') return false;
    else if (cursor.paused) cursor.resume();
    else cursor.pause();
    this.chart.picked = null;
    return true;
  }

  private browse(key: Key): boolean {
    const by = rowsMoved(key, PAGE);
    if (by === undefined) return false;
    if (this.focus.current === 'timeline') this.scrollTimeline(by);
    else this[this.focus.current].move(by);
    return true;
  }

  /** A row is a transition, and a page is a turn. */
  private scrollTimeline(by: number): void {
    const { cursor } = this.subject;
    if (by === 1) cursor.forward();
    else if (by === -1) cursor.back();
    else cursor.skip(by / PAGE);
  }

  private status(): Text {
    const { timeline, place, paused } = this.subject.cursor;
    const { length } = timeline.turn(place.step).instants;
    const badge = span(paused ? ' PAUSED ' : ` ${this.owner.badge} `, {
      role: paused ? 'warn' : 'good',
      inverse: true,
    });
    return [' ', badge, ` step ${place.step}`, paused ? `, ${place.index + 1} of ${length}` : ''];
  }

  private advice(): string {
    const { cursor } = this.subject;
    const { keys, dockFocused } = this.ui;
    if (!dockFocused) return `${keys.label('switch-side')} for its keys`;
    if (!cursor.paused) return `${keys.label('inspector-pause')} pauses the flow`;
    if (cursor.behind) return `${keys.label('inspector-step')} steps on`;
    return `${keys.label('select')} to ${this.owner.verb}`;
  }

  private drawPanels(canvas: Canvas, area: Rect): void {
    const { focus, subject } = this;
    const id = this.chart.picked ?? subject.cursor.instant.active.at(-1) ?? '';
    const about = (width: number): Row[] => stateRows(subject, id, width);
    const { chart, state, timeline, entities } = layOut(
      area,
      focus.current,
      (width) => about(width).length,
    );
    const focusOn = (name: PanelName) => () => void (focus.current = name);
    if (chart) {
      const inside = canvas.panel(chart, focus.panel('chart', 'Statechart'));
      this.chart.draw(canvas, inside, focusOn('chart'));
      canvas.line(chart, chart.height - 1, [' ', LEGEND, ' '], { align: 'center', style: 'dim' });
    }
    if (state) {
      const inside = canvas.panel(state, { title: span(id, 'heading') });
      drawRows(canvas, inside, about(inside.width), 0);
    }
    if (timeline) {
      const note = entities ? '' : `${this.ui.keys.label('previous-panel')} entities`;
      const inside = canvas.panel(timeline, { ...focus.panel('timeline', 'Timeline'), note });
      const go = (move: () => void): void => {
        focus.current = 'timeline';
        move();
        this.moved();
      };
      drawTimeline(canvas, inside, subject, (place) => go(() => subject.cursor.moveTo(place)));
      canvas.onWheel(inside, (by) => go(() => this.scrollTimeline(Math.sign(by))));
    }
    if (entities) {
      const note = `${subject.cursor.instant.entities.length} known`;
      const inside = canvas.panel(entities, { ...focus.panel('entities', 'Entities'), note });
      this.entities.draw(canvas, inside, focus.current === 'entities', focusOn('entities'));
    }
  }
}
