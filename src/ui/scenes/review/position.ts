import type { Review } from '../../../bots/review/review';
import { clamp } from '../../../core/lists';
import type { ShownFrame } from '../../../game/shown';
import type { Replay } from '../../../storage/types';
import { turningPointLines } from '../../text/coach/review';
import { percent } from '../../text/phrases';
import { choose, Pane, Scene, wrapAll, type Text } from '../../widgets';
import type { App, ShowsGame } from '../app-context';
import { practise } from '../play/coaching';
import { Stage } from '../play/stage';

/** The least that a game scene can be drawn in. Words that need more cover its bottom edge. */
const SCENE_ROWS = 21;
/** How many steps before the one shown are read, to fill the log. */
const LEAD_IN = 12;

function framesUpTo(replay: Replay, step: number): ShownFrame[] {
  const first = Math.max(0, step - LEAD_IN);
  return Array.from({ length: step - first + 1 }, (_, index) => replay.shown(first + index));
}

/** One step of a reviewed run, on the screen that it was played on, with the coach's word on it. */
export class PositionScene extends Scene implements ShowsGame {
  private readonly stage: Stage;
  private readonly band: Pane;
  private words: Text[] = [];

  constructor(
    private readonly app: App,
    private readonly replay: Replay,
    private readonly review: Review,
    private step: number,
  ) {
    const steps = review.turningPoints.map((it) => it.step);
    super({
      screen: app.ui.screen,
      contexts: ['replay', 'menu'],
      commands: {
        left: () => this.show(this.step - 1),
        right: () => this.show(this.step + 1),
        up: () => this.show(steps.findLast((it) => it < this.step) ?? this.step),
        down: () => this.show(steps.find((it) => it > this.step) ?? this.step),
        practise: () => practise(app, replay, this.step),
        select: () => this.offer(),
        back: () => this.destroy(),
      },
      hints: {
        select: 'try again',
        horizontal: 'step',
        vertical: steps.length > 0 && 'turning point',
        help: 'help',
        back: 'back',
      },
    });
    this.stage = new Stage(app.ui, framesUpTo(replay, step));
    this.append(this.stage);
    this.band = new Pane({
      parent: this,
      bottom: 0,
      paint: (canvas) =>
        canvas.lines(
          this.lines.map((line) => [' ', line]),
          { style: 'radiant', selected: true },
        ),
    });
    this.describe();
  }

  get shownFrame(): ShownFrame {
    return this.stage.frame;
  }

  protected override arrange(): void {
    const { length } = this.lines;
    this.stage.position.height = Math.max(SCENE_ROWS, this.height - length);
    this.band.position.height = length;
  }

  private get lines(): Text[] {
    return wrapAll(this.words, this.width - 2);
  }

  private show(step: number): void {
    const wanted = clamp(step, 0, this.replay.lastStep);
    if (wanted === this.step) return;
    this.step = wanted;
    this.stage.jump(framesUpTo(this.replay, wanted));
    this.describe();
  }

  private describe(): void {
    const { replay, review, step } = this;
    const place = review.turningPoints.findIndex((it) => it.step === step) + 1;
    const chance = review.steps[step]?.winChance;
    const where = place > 0 ? `Turning point ${place}` : `Step ${step}`;
    const [first = '', ...rest] = turningPointLines(replay, review, step);
    this.words = [
      [chance === undefined ? '' : `${where}, at ${percent(chance)}. `, first],
      ...rest,
    ];
  }

  private offer(): void {
    const { app, replay, step } = this;
    choose(app.ui, {
      title: 'From here',
      body: 'A practice run has fresh dice, counts for no score or streak, and leaves this run as it is.',
      items: [
        {
          label: 'Try again from here',
          command: 'practise',
          choose: () => practise(app, replay, step),
        },
        { label: 'Watch what happened', command: 'watch', choose: () => app.watch(replay, step) },
      ],
    });
  }
}
