import { stateLines } from '../../../inspector/explain/state';
import { hopParts, type Prompt, type Topic } from '../../../inspector/explain/line';
import { warningAt } from '../../../inspector/explain/turn';
import { Inquiry } from '../../../inspector/inquiry';
import type { Inspection } from '../../../inspector/inspection';
import { type Question, QUESTIONS } from '../../../inspector/questions';
import {
  type Canvas,
  type Hints,
  List,
  Pane,
  type Row,
  Scene,
  type Text,
  type Ui,
  span,
} from '../../widgets';
import { AnswerPanel } from './answer-panel';
import { offerQuestions, openPrompt } from './asking';
import { ChartPanel } from './chart-panel';
import { EntityPanel } from './entity-panel';
import { isRoomy, layOutPanels, showsAll } from './layout';
import { rowsOf, textOf } from './panel';
import { TimelinePanel } from './timeline-panel';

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
  private readonly answer: AnswerPanel;
  private readonly inquiry: Inquiry;
  /** The panel that the focus returns to, when the answer is put away. */
  private askedFrom: Pane;

  constructor(
    private readonly ui: Ui,
    private readonly game: Scene,
    private readonly subject: Inspection,
    private readonly owner: Owner,
  ) {
    const { cursor, breakpoints } = subject;
    const travel = (move: () => void) => (): void => {
      move();
      this.chart.picked = null;
      this.moved();
    };
    const [forward, back] = [travel(() => cursor.forward()), travel(() => cursor.back())];
    const questions = QUESTIONS.map((it) => [`inspector-${it.id}`, () => this.pose(it)]);
    super({
      parent: game.parent,
      opaque: true,
      contexts: ['inspector', 'menu'],
      commands: {
        'inspector-step': forward,
        right: forward,
        'inspector-back': back,
        left: back,
        'inspector-pause': travel(() =>
          cursor.paused ? cursor.runTo(breakpoints) : cursor.pause(),
        ),
        'inspector-ask': () => offerQuestions(ui, (question) => this.pose(question)),
        ...Object.fromEntries(questions),
        back: () => this.goBack(),
        select: () => this.goToGame(),
        'switch-side': () => this.switchSide(),
      },
      hints: () => this.keyHints(),
    });
    this.inquiry = new Inquiry(subject, {
      go: (place) => travel(() => cursor.moveTo(place))(),
      ask: (prompt) => this.prompt(prompt),
      play: (alternative) => this.inquiry.showSandbox(() => subject.whatIf(alternative)),
    });
    const panel = { parent: this.body, border: 'line', padding: 0 } as const;
    const ask = (topic: Topic): void => this.ask(topic);
    this.entities = new EntityPanel(panel, subject, ask);
    this.askedFrom = this.timeline = new TimelinePanel(panel, subject, () => this.moved(), ask);
    this.chart = new ChartPanel(panel, subject);
    this.state = new List({ ...panel, label: () => span(this.stateId, 'heading') }, ({ width }) =>
      this.stateRows(width),
    );
    this.answer = new AnswerPanel(panel, this.inquiry);
    this.setPanels(this.timeline, this.chart, this.entities, this.answer);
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

  protected override arrange(): void {
    const { body, chart, state, timeline, entities, answer, beside, current } = this;
    if (current !== chart) chart.picked = null;
    body.hidden = this.folded;
    const reading = current === answer && this.inFront;
    answer.hidden = !this.inquiry.topic;
    const note = answer.hidden || reading || current === chart ? state : answer;
    const taken = reading ? this.spreadAnswer() : 0;
    layOutPanels(
      { chart, note, timeline, entities },
      {
        width: body.width,
        height: body.height - taken,
        beside: beside || taken > 0,
        focused: current,
        needsNote: current === chart || note === answer,
        noteHeight: (width) =>
          note === answer ? answer.heightAt(width) : this.stateRows(width - 2).length + 2,
      },
    );
    if (note === answer) state.hidden = true;
    else if (reading) answer.setFront();
    else {
      // It stays within reach of Tab, behind what the chart has to say.
      answer.position = { ...state.position };
      answer.setBack();
    }
    const isBehind =
      answer.hidden && current !== entities && !showsAll({ height: body.height, beside });
    timeline.note = isBehind ? `${this.appearance.keys.label('previous-panel')} entities` : '';
  }

  protected override paint(canvas: Canvas): void {
    canvas.line(0, [this.status(), '  ', this.remark()]);
  }

  /** An answer that is being read gets all the room that it needs. Returns how much of the panels' that is. */
  private spreadAnswer(): number {
    const { answer, body, game } = this;
    if (isRoomy(body)) {
      const height = body.height >> 1;
      answer.position = { bottom: 0, height };
      return height;
    }
    const height = Math.min(answer.heightAt(game.width), body.height);
    answer.position = this.beside
      ? { left: -game.width, width: game.width, bottom: 0, height }
      : {};
    return 0;
  }

  private get stateId(): string {
    return this.chart.picked ?? this.subject.cursor.instant.active.at(-1) ?? '';
  }

  private stateRows(width: number): Row[] {
    return stateLines(this.subject, this.stateId).flatMap((line) => rowsOf(line, width));
  }

  /** "Why" is about whatever the focused panel has picked. */
  private pose({ id, link }: Question): void {
    const { chart, entities, current } = this;
    if ('ask' in link) this.prompt(link.ask);
    else if (id === 'why' && current === chart) this.ask({ about: 'state', id: this.stateId });
    else if (id === 'why' && current === entities && entities.opened)
      this.ask({ about: 'entity', id: entities.opened });
    else this.ask(link);
  }

  private ask(topic: Topic): void {
    this.inquiry.begin(topic);
    this.read();
  }

  private prompt(prompt: Prompt): void {
    openPrompt(this.ui, prompt, (typed) => {
      this.inquiry.take(prompt, typed);
      this.read();
    });
  }

  private read(): void {
    if (this.current && this.current !== this.answer) this.askedFrom = this.current;
    this.peeking = this.body.hidden = this.answer.hidden = false;
    this.focusOn(this.answer);
  }

  /** Esc undoes one thing at a time: an answer, then the move to another panel, then the inspector. */
  private goBack(): void {
    if (this.folded) return this.close();
    if (!this.inquiry.topic) return void (this.focusFirst() || this.close());
    this.inquiry.back();
    if (!this.inquiry.topic && this.current === this.answer) this.focusOn(this.askedFrom);
  }

  private keyHints(): Hints {
    const { beside, folded, owner, answer, current } = this;
    const holds = owner.holdsGame();
    const reading = current === answer && !folded;
    return {
      ...(!holds && { select: owner.verb }),
      ...(holds && !beside && { 'switch-side': folded ? 'chart' : 'scene' }),
      ...(reading && { vertical: 'move' }),
      'inspector-pause': !reading && (this.subject.cursor.paused ? 'resume' : 'pause'),
      'inspector-step': 'step',
      'inspector-back': 'back',
      'inspector-ask': 'ask',
      ...(holds && beside && { select: 'to the present' }),
      ...(reading && answer.onLink && { select: 'follow' }),
      'next-panel': !folded && 'panel',
      'inspector-why': 'why',
      help: 'help',
      back: this.inquiry.topic && !folded ? 'back' : 'close',
    };
  }

  private moved(): void {
    if (!this.subject.cursor.behind) this.peeking = false;
    this.owner.moved();
  }

  /** Stays paused if the player paused it, so that the turn about to be taken can be stepped through. */
  private goToGame(): void {
    const { cursor } = this.subject;
    if (cursor.interrupted) cursor.resume();
    else if (this.owner.holdsGame()) cursor.skip(Infinity);
    this.switchSide();
  }

  private switchSide(): void {
    const keepsKeys = !this.beside && this.owner.holdsGame();
    this.peeking = keepsKeys && !this.peeking;
    if (!keepsKeys && this.current === this.answer) this.focusOn(this.askedFrom);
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

  private remark(): Text {
    const { chart, cursor, breakpoints } = this.subject;
    const warning = warningAt(cursor);
    if (warning) return span(warning, 'warn');
    if (this.folded) return textOf(hopParts(chart, cursor.instant));
    const met = cursor.paused && breakpoints.metBy(cursor.instant);
    return met ? span(`◆ ${met}`, 'danger') : span(this.advice(), 'dim');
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
