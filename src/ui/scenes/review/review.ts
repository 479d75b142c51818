import type { Review, TurningPoint } from '../../../bots/review/review';
import { recallReview, reviewRun, type Progress } from '../../../bots/review/reviewer';
import { at, clamp } from '../../../core/lists';
import type { Replay, RunEntry } from '../../../storage/types';
import { deedOf } from '../../text/coach/deeds';
import {
  accuracyLine,
  amountOf,
  habitLines,
  placeOf,
  STAGES,
  turningPointLines,
  verdictOf,
} from '../../text/coach/review';
import { runResult, runTitle } from '../../text/history';
import { percent } from '../../text/phrases';
import {
  bar,
  fit,
  fitting,
  Header,
  inform,
  joined,
  Menu,
  numbered,
  Pane,
  plainText,
  Scene,
  span,
  TextBox,
  wrap,
  wrapAll,
  type Canvas,
  type MenuItem,
  type Text,
} from '../../widgets';
import type { App } from '../app-context';
import { practise, withHelp } from '../play/coaching';
import { BOSS_SIGN, landmarksOf, paintGraph, stepAt, stepsPerColumn, type Landmark } from './graph';
import { PositionScene } from './position';

const PAGE_WIDTH = 160;
const PAGE_HEIGHT = 50;
/** From this height on, the habits have a panel, and the chosen turning point is told in full. */
const TALL = 36;
/** The cursor, the key, the place and the cost. */
const POINT_LEAD = 33;
/** The screen is drawn no more often than this while the coach works. */
const REDRAW_MS = 100;

/** The coach's review of a run. It draws what is known while the rest is worked out. */
class ReviewScene extends Scene {
  private review: Review | undefined;
  private progress: Progress = { chances: new Map(), share: 0 };
  private habits: Text[] = [];
  private points: { step: number; lead: Text; deed: string; story: Text[] }[] = [];
  /** The step that is picked out on the graph. */
  private cursor = 0;
  private readonly landmarks: Landmark[];
  private readonly page: Pane;
  private readonly graph: Pane;
  private readonly summary: Pane;
  private readonly menu: Menu;
  private readonly story: TextBox;
  private readonly habitPanel: TextBox;

  constructor(
    private readonly app: App,
    private readonly replay: Replay,
    private readonly listed: RunEntry,
  ) {
    super({
      screen: app.ui.screen,
      contexts: ['menu', 'replay', 'run'],
      commands: {
        left: () => this.slide(-1),
        right: () => this.slide(1),
        practise: () => practise(app, replay, this.cursor),
        watch: () => app.watch(replay, this.cursor),
        back: () => this.destroy(),
      },
      hints: () => ({
        select: this.review ? 'open' : false,
        vertical: this.review ? 'move' : false,
        horizontal: 'along the run',
        practise: 'try again',
        watch: 'replay',
        help: 'help',
        back: this.review ? 'back' : 'stop',
      }),
    });
    const { entry, ruleset, lastStep } = replay;
    this.landmarks = landmarksOf(replay);
    const parent = (this.page = new Pane({
      parent: this,
      centred: [PAGE_WIDTH, PAGE_HEIGHT],
      arrange: () => this.placePanels(),
    }));
    const result = runResult(ruleset, entry);
    new Header(parent, () => [
      'Review',
      plainText(
        fitting(parent.width - 12, `${runTitle(entry)}: ${result}`, runTitle(entry), result),
      ),
    ]);
    const hasBoss = this.landmarks.some(({ sign }) => sign === BOSS_SIGN);
    this.graph = new Pane({
      parent,
      top: 1,
      border: 'line',
      label: `The expert bot's chance to win, by ${STAGES[entry.mode].toLowerCase()}${hasBoss ? ` (${BOSS_SIGN} boss)` : ''}`,
      note: () => this.reading(),
      onClick: (x) => this.pointAt(stepAt(x, lastStep, this.graph.innerWidth)),
      paint: (canvas) => this.paintGraph(canvas),
    });
    this.summary = new Pane({
      parent,
      left: 1,
      right: 1,
      paint: (canvas) => canvas.lines(this.summaryLines()),
    });
    this.menu = new Menu({ parent, border: 'line', label: 'Turning points' }, () => this.items());
    this.story = new TextBox(
      { parent, border: 'line', label: 'What happened' },
      () =>
        this.points.find(({ step }) => step === this.cursor)?.story ?? [
          span('Enter shows this step.', 'dim'),
        ],
    );
    this.habitPanel = new TextBox({ parent, border: 'line', label: 'Habits' }, () => this.habits);
    this.setPanels(this.menu, this.habitPanel);
  }

  begin(): void {
    const { app, replay } = this;
    const recalled = recallReview(replay);
    if (recalled) return this.finish(recalled);
    const stopping = new AbortController();
    const redrawing = setInterval(() => app.ui.refresh(), REDRAW_MS);
    this.on('destroy', () => stopping.abort());
    const onProgress = (progress: Progress): void => void (this.progress = progress);
    reviewRun(replay, { hire: app.hireAnalyst, signal: stopping.signal, onProgress })
      .then((review) => review && this.finish(review))
      .catch((error: unknown) =>
        app.attempt(() => {
          this.destroy();
          return Promise.reject(error);
        }),
      )
      .finally(() => clearInterval(redrawing));
  }

  private placePanels(): void {
    const { page, graph, summary, menu, story, habitPanel } = this;
    this.cursor = this.points[menu.selected]?.step ?? this.cursor;
    const isTall = page.height >= TALL;
    const words = Math.max(2, this.summaryLines().length);
    const list = this.review ? this.items().length + 2 : 0;
    const panels = isTall && this.review ? 11 : 0;
    const bottom = page.height - panels;
    graph.position.height = bottom - list - words - 1;
    Object.assign(summary.position, { top: bottom - list - words, height: words });
    menu.position = { top: bottom - list, height: list };
    story.position = { top: bottom, width: '50%' };
    habitPanel.position = { top: bottom, left: '50%' };
    menu.hidden = list === 0;
    story.hidden = habitPanel.hidden = panels === 0;
  }

  private finish(review: Review): void {
    const { replay } = this;
    const chances = [...review.steps.map(({ winChance }) => winChance), review.end];
    this.progress = { chances: new Map(chances.entries()), share: 1 };
    this.habits = habitLines(replay, review);
    this.points = review.turningPoints.map((point) => this.pointOf(review, point));
    this.menu.selected = 0;
    this.review = review;
    this.listed.accuracy = review.accuracy ?? undefined;
    this.app.ui.refresh();
  }

  private pointOf(review: Review, { step, cause }: TurningPoint): (typeof this.points)[number] {
    const { replay } = this;
    const studied = at(review.steps, step);
    const change = cause === 'choice' ? -studied.loss : studied.luck;
    const size = span(
      `${change < 0 ? '-' : '+'}${amountOf(change)}`,
      change < 0 ? 'danger' : 'good',
    );
    return {
      step,
      lead: [
        fit(placeOf(replay.entry.mode, studied), 10),
        fit(size, 4, 'right'),
        span(cause === 'choice' ? ' the choice  ' : ' the dice    ', 'dim'),
      ],
      deed: deedOf(replay.shown(step), studied.action),
      story: turningPointLines(replay, review, step),
    };
  }

  private items(): MenuItem[] {
    const { app, page, habits } = this;
    const points = this.points.map(({ step, lead, deed }) => ({
      label: [lead, wrap(deed, page.width - POINT_LEAD - 4)[0] ?? ''],
      choose: () => this.open(step),
    }));
    const anywhere = {
      label: 'The step that the graph is at',
      choose: () => this.open(this.cursor),
    };
    const inFull = {
      label: 'Habits',
      choose: () => inform(app.ui, 'Habits', joined(habits, '\n'), 70),
    };
    return [
      ...numbered(points),
      anywhere,
      ...(page.height < TALL && habits.length > 0 ? [inFull] : []),
    ];
  }

  private open(step: number): void {
    const { app, replay, review } = this;
    if (review) app.ui.push(new PositionScene(app, replay, review, step));
  }

  /** Moves along the graph by a column. Enter then opens that step. */
  private slide(way: 1 | -1): void {
    const { lastStep } = this.replay;
    const stride = Math.max(1, Math.round(stepsPerColumn(lastStep, this.graph.innerWidth)));
    this.pointAt(clamp(this.cursor + way * stride, 0, lastStep));
  }

  private pointAt(step: number): void {
    this.cursor = step;
    this.menu.selected = this.points.length;
  }

  private reading(): string {
    const chance = this.progress.chances.get(this.cursor);
    return `step ${this.cursor}${chance === undefined ? '' : `: ${percent(chance)}`}`;
  }

  private summaryLines(): Text[] {
    const { review, replay, page, progress } = this;
    if (review) return wrapAll([verdictOf(replay, review), accuracyLine(review)], page.width - 2);
    if (progress.chances.size === 0) return ['The coach is reading the run.'];
    const meter = bar(progress.share, 1, Math.min(40, page.width - 40), 'info');
    return [['The coach is going over the run. ', meter, ` ${percent(progress.share)}`]];
  }

  private paintGraph(canvas: Canvas): void {
    const { replay, progress, landmarks, cursor, points } = this;
    const turningPoints = points.map(({ step }) => step);
    const { lastStep } = replay;
    paintGraph(canvas, { lastStep, chances: progress.chances, landmarks, turningPoints, cursor });
  }
}

export function openReview(app: App, replay: Replay, listed = replay.entry): void {
  withHelp(app, replay.entry, () => {
    app.store.markAssisted(replay.entry);
    if (listed.outcome === null) listed.assisted = true;
    const scene = new ReviewScene(app, replay, listed);
    app.ui.push(scene);
    scene.begin();
  });
}
