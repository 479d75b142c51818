import { at } from '../../../core/lists';
import type { Topic } from '../../../inspector/explain/line';
import { Inquiry } from '../../../inspector/inquiry';
import { inspect, type Inspection } from '../../../inspector/inspection';
import { Recording } from '../../../inspector/recording';
import {
  type Lesson,
  LESSONS,
  playTourTurn,
  TOUR_NAME,
  TOUR_SUMMARY,
} from '../../../inspector/tour';
import type { Session } from '../../../storage/types';
import { choose, type MenuItem, Pane, Scene, span, type Text, wrapAll } from '../../widgets';
import type { App } from '../app-context';
import { Stage } from '../play/stage';
import { AnswerPanel } from './answer-panel';
import { ChartPanel } from './chart-panel';
import { EntityPanel } from './entity-panel';
import { NARRATOR } from './narrator';
import { TimelinePanel } from './timeline-panel';

/** The least that a game can be drawn in. A card that leaves it less covers its bottom edge. */
const GAME = { width: 80, height: 21 };
const BESIDE_FROM = 128;
const LONGEST_LINE = 110;

/** The lessons, one at a time, each on a card under the inspector's own panel for it. */
class TourScene extends Scene {
  private number = 0;
  private readonly subject: Inspection;
  private readonly inquiry: Inquiry;
  private readonly stage: Stage;
  private readonly parts: { chart: ChartPanel; entities: Pane; timeline: Pane; answer: Pane };
  private readonly card: Pane;

  constructor(
    private readonly app: App,
    session: Session,
  ) {
    const next = (): void =>
      this.number < LESSONS.length - 1 ? this.turnTo(this.number + 1) : this.finish();
    super({
      screen: app.ui.screen,
      contexts: ['menu'],
      commands: {
        select: next,
        right: next,
        left: () => this.turnTo(Math.max(0, this.number - 1)),
        back: () => (this.hasStrayed ? this.turnTo(this.number) : this.destroy()),
      },
      hints: () => ({
        select: this.current instanceof AnswerPanel && this.current.onLink ? 'choose' : 'next',
        horizontal: 'lesson',
        vertical: this.current !== this.card && 'move',
        help: 'help',
        back: this.hasStrayed ? 'back' : 'leave',
      }),
    });
    const markAssisted = (): void => session.markAssisted();
    const subject = (this.subject = inspect(new Recording(session), {
      narrator: NARRATOR,
      markAssisted,
    }));
    const moved = (): void => this.stage.jump(subject.timeline.framesAt(subject.cursor.place));
    const ask = (topic: Topic): void => this.inquiry.follow(topic);
    this.inquiry = new Inquiry(subject, {
      go(place) {
        subject.cursor.moveTo(place);
        moved();
      },
      // No lesson leads to a box to type in.
      ask: () => undefined,
      play: (alternative) => this.inquiry.showSandbox(() => subject.whatIf(alternative)),
    });
    this.stage = new Stage(app.ui, session.recentFrames());
    this.append(this.stage);
    const panel = { parent: this, border: 'line', padding: 0 } as const;
    this.parts = {
      entities: new EntityPanel(panel, subject, ask),
      chart: new ChartPanel(panel, subject),
      timeline: new TimelinePanel(panel, subject, moved, ask),
      answer: new AnswerPanel(panel, this.inquiry),
    };
    this.card = new Pane({
      parent: this,
      border: 'line',
      label: () => span(this.lesson.title, 'heading'),
      note: () => `${TOUR_NAME}, ${this.number + 1} of ${LESSONS.length}`,
      paint: (canvas) => canvas.lines(this.cardLines()),
    });
    this.on('destroy', () => session.close());
    this.turnTo(0);
  }

  /** The game is only to be looked at, so it never gets the focus. */
  override focus(): void {
    if (this.current?.focused === false) this.current.focus();
  }

  protected override arrange(): void {
    const { stage, card, parts, width, height } = this;
    const { shows } = this.lesson;
    const panel =
      this.inquiry.topic || typeof shows !== 'string'
        ? parts.answer
        : shows === 'game'
          ? null
          : parts[shows];
    const bottom = this.cardLines().length + card.iheight;
    const left = width >= BESIDE_FROM ? Math.max(GAME.width, width >> 1) : 0;
    card.position = { bottom: 0, height: bottom };
    stage.hidden = panel !== null && left === 0;
    stage.position = {
      width: panel ? left : width,
      height: Math.max(GAME.height, height - bottom),
    };
    for (const part of Object.values(parts)) {
      part.hidden = part !== panel;
      part.position = { left, bottom };
    }
    this.current = panel ?? card;
  }

  private get lesson(): Lesson {
    return at(LESSONS, this.number);
  }

  /** Whether the reader has followed a line away from what the lesson shows. */
  private get hasStrayed(): boolean {
    return this.inquiry.topic !== undefined && this.inquiry.topic !== this.lesson.shows;
  }

  private cardLines(): Text[] {
    const { text, task } = this.lesson;
    const paragraphs = task ? [text, span(`Try it: ${task}`, 'info')] : [text];
    return wrapAll(paragraphs, Math.min(LONGEST_LINE, this.width - this.card.iwidth));
  }

  private turnTo(number: number): void {
    this.number = number;
    const { place, shows } = this.lesson;
    this.subject.cursor.moveTo(place);
    this.stage.jump(this.subject.timeline.framesAt(place));
    this.inquiry.begin(typeof shows === 'string' ? undefined : shows);
    this.parts.chart.picked = null;
  }

  private finish(): void {
    const { app } = this;
    const { keys } = app.ui;
    const items: MenuItem[] = [
      {
        label: 'Begin a Campaign',
        command: 'new-run',
        choose: () => app.newRun({ mode: 'campaign' }),
      },
      { label: 'Title screen', command: 'title-screen', choose: () => undefined },
    ];
    const advice = `In any game or replay, ${keys.label('inspector')} opens the inspector, and then ${keys.label('inspector-ask')} lists the questions that it answers.`;
    this.destroy();
    choose(app.ui, { title: 'That is the engine', body: `${TOUR_SUMMARY}\n\n${advice}`, items });
  }
}

export async function startTour(app: App): Promise<void> {
  app.ui.push(new TourScene(app, await playTourTurn(app.store)));
}
