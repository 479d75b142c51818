import { clamp } from '../../../core/lists';
import { type Canvas, type Hints, List, Pane, Scene, type Text, span } from '../../widgets';
import { ChartPanel } from './chart-panel';
import { EntityPanel } from './entity-panel';
import { type Subject } from './panel';
import { stateRows } from './state-panel';
import { TimelinePanel } from './timeline-panel';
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
  closed(): void;
}

const TWO_COLUMNS_FROM = 76;
const TALL_FROM = 40;
const SHORT_BELOW = 30;

/**
 * The inspector's panels, under a line of status. With no room beside the game it covers it, and
 * folds up to that line when the player wants to see the game.
 */
export class Dock extends Scene {
  /** Whether there is room for the game beside it. */
  beside = false;
  /** It is folded but keeps the keys, to step through a turn with the game in view. */
  private peeking = false;
  private readonly body = new Pane({ parent: this, top: 1 });
  private readonly entities: EntityPanel;
  private readonly timeline: TimelinePanel;
  private readonly chart: ChartPanel;
  private readonly state: List;

  constructor(
    private readonly game: Scene,
    private readonly subject: Subject,
    private readonly owner: Owner,
  ) {
    const { cursor } = subject;
    const travel = (move: () => void) => (): void => {
      move();
      this.chart.picked = null;
      this.moved();
    };
    const [forward, back] = [travel(() => cursor.forward()), travel(() => cursor.back())];
    super({
      parent: game.parent,
      opaque: true,
      contexts: ['inspector', 'menu'],
      commands: {
        'inspector-step': forward,
        right: forward,
        'inspector-back': back,
        left: back,
        'inspector-pause': travel(() => (cursor.paused ? cursor.resume() : cursor.pause())),
        back: () => void ((!this.folded && this.focusFirst()) || this.close()),
        select: () => this.goToGame(),
        'switch-side': () => this.switchSide(),
      },
      hints: () => this.keyHints(),
    });
    const panel = { parent: this.body, border: 'line', padding: 0 } as const;
    this.entities = new EntityPanel(panel, subject);
    this.timeline = new TimelinePanel(panel, subject, () => this.moved());
    this.chart = new ChartPanel(panel, subject);
    this.state = new List({ ...panel, label: () => span(this.stateId, 'heading') }, ({ width }) =>
      stateRows(subject, this.stateId, width),
    );
    this.setPanels(this.timeline, this.chart, this.entities);
  }

  /** Whether it has the keys, or will have when a pop-up closes. */
  get inFront(): boolean {
    return this.parent.children.at(-1) === this;
  }

  get folded(): boolean {
    return !this.beside && (this.peeking || !this.inFront);
  }

  unfold(): void {
    this.peeking = false;
    this.focus();
  }

  close(): void {
    this.destroy();
    this.owner.closed();
  }

  /** A panel that has no room of its own lies behind the others, until it has the focus. */
  protected override arrange(): void {
    const { body, chart, state, timeline, entities, current } = this;
    if (current !== chart) chart.picked = null;
    body.hidden = this.folded;
    const { width, height } = body;
    const stateHeight = (columns: number, least: number, share: number): number => {
      const { length } = stateRows(this.subject, this.stateId, columns - 2);
      return clamp(length + 2, least, Math.round(height * share));
    };
    const roomForAll = width >= TWO_COLUMNS_FROM && height >= TALL_FROM;
    if (width >= TWO_COLUMNS_FROM) {
      const left = Math.round(width * 0.4);
      const top = stateHeight(width - left, 9, 0.65);
      const bottom = roomForAll ? (height - top) >> 1 : 0;
      chart.position = { width: left };
      state.position = { left, height: top };
      timeline.position = { left, top, bottom };
      entities.position = { left, top: roomForAll ? height - bottom : 0 };
    } else {
      const lower = Math.round(height * 0.3);
      const bottom = height < SHORT_BELOW && current === chart ? 0 : lower;
      const rows = stateHeight(width, 7, bottom > 0 ? 0.3 : 0.6);
      chart.position = { top: 0, bottom: bottom + rows };
      state.position = { bottom, height: rows };
      timeline.position = { bottom: 0, height: lower };
      entities.position = { top: 0, bottom: lower };
    }
    const { keys } = this.appearance;
    timeline.note =
      roomForAll || current === entities ? '' : `${keys.label('previous-panel')} entities`;
    if (current === entities) entities.setFront();
    else entities.setBack();
  }

  protected override paint(canvas: Canvas): void {
    const { chart, cursor } = this.subject;
    const words = this.folded ? hopText(chart, cursor.instant) : span(this.advice(), 'dim');
    canvas.line(0, [this.status(), '  ', words]);
  }

  private get stateId(): string {
    return this.chart.picked ?? this.subject.cursor.instant.active.at(-1) ?? '';
  }

  private keyHints(): Hints {
    const { beside, folded, owner } = this;
    const holds = owner.holdsGame();
    return {
      ...(!holds && { select: owner.verb }),
      ...(holds && !beside && { 'switch-side': folded ? 'chart' : 'scene' }),
      'inspector-pause': this.subject.cursor.paused ? 'resume' : 'pause',
      'inspector-step': 'step',
      'inspector-back': 'back',
      ...(holds && beside && { select: 'to the present' }),
      'next-panel': !folded && 'panel',
      help: 'help',
      back: 'close',
    };
  }

  private moved(): void {
    if (!this.subject.cursor.behind) this.peeking = false;
    this.owner.moved();
  }

  /** Stays paused if it was, so that the turn about to be taken can be stepped through. */
  private goToGame(): void {
    if (this.owner.holdsGame()) this.subject.cursor.skip(Infinity);
    this.switchSide();
  }

  private switchSide(): void {
    const keepsKeys = !this.beside && this.owner.holdsGame();
    this.peeking = keepsKeys && !this.peeking;
    if (!keepsKeys) this.game.setFront();
    this.owner.moved();
  }

  private status(): Text {
    const { instants, place, paused } = this.subject.cursor;
    const badge = span(paused ? ' PAUSED ' : ` ${this.owner.badge} `, {
      role: paused ? 'warn' : 'good',
      inverse: true,
    });
    return [
      ' ',
      badge,
      ` step ${place.step}`,
      paused ? `, ${place.index + 1} of ${instants.length}` : '',
    ];
  }

  private advice(): string {
    const { cursor } = this.subject;
    const { keys } = this.appearance;
    if (!this.inFront) return `${keys.label('switch-side')} for its keys`;
    if (!cursor.paused) return `${keys.label('inspector-pause')} pauses the flow`;
    if (cursor.behind) return `${keys.label('inspector-step')} steps on`;
    return `${keys.label('select')} to ${this.owner.verb}`;
  }
}
