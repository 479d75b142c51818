import type { Action } from '../../../core/actions';
import type { ShownFrame } from '../../../game/shown';
import type { Session } from '../../../storage/types';
import { PRACTICE_NOTE } from '../../text/coach/advice';
import { partyIn, type App, type Guide, type ShowsGame } from '../app-context';
import { Desk } from '../inspector/desk';
import { LiveInspector } from '../inspector/live';
import { Stage } from './stage';
import { span, type Key } from '../../widgets';
import { Advice } from './advice';
import { askCoach } from './coaching';
import { endScene } from './end';
import { openPauseMenu, reportFailedSave } from './pause-menu';

/** The least that a game scene can be drawn in. Advice that needs more covers its bottom edge. */
const SCENE_ROWS = 21;

/** A run that is being played: it joins the session to the stage, and ends at the end screen. */
export class Play extends Desk implements ShowsGame {
  private readonly stage: Stage;
  private readonly advice: Advice;
  /** Made when it is first opened. Until then it costs a turn nothing. */
  private inspector: LiveInspector | undefined;
  /** What the inspector is showing in place of the live game. */
  private lookBack: Stage | null = null;

  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly guide?: Guide,
  ) {
    super(app.ui, {
      commands: {
        help: () => app.showHelp(this.stage.frame),
        advice: () => !this.lookBack && askCoach(app, session, (action) => this.submit(action)),
        back: () => openPauseMenu(app, session, (action) => this.submit(action), guide?.reload),
      },
      hints: () => ({
        build: partyIn(this.shownFrame) && 'build',
        inspector: 'inspector',
        compendium: 'compendium',
        advice: 'coach',
        help: 'help',
        back: 'menu',
      }),
    });
    this.stage = new Stage(app.ui, session.recentFrames(), (action) => this.submit(action));
    this.stage.onShown = (frame) => this.shown(frame);
    this.stage.isHeld = () => this.inspector?.stepping ?? false;
    this.game.append(this.stage);
    this.advice = new Advice(this.game, app, guide);
    this.on('destroy', () => {
      this.inspector?.close();
      session.close();
    });
  }

  get shownFrame(): ShownFrame {
    return (this.lookBack ?? this.stage).frame;
  }

  begin(): void {
    const { ui, inspectorUrl } = this.app;
    ui.reset(this);
    ui.guardInput();
    if (inspectorUrl) this.stage.say(span(`The inspector is at ${inspectorUrl}`, 'info'));
    if (this.session.practice) ui.announce(PRACTICE_NOTE);
    this.shown(this.stage.frame);
    reportFailedSave(ui, this.session);
  }

  /** Unlike the game's other keys, this one works while the inspector has the focus too. */
  override press(key: Key): boolean {
    if (key.command !== 'reload' || !this.guide?.reload) return super.press(key);
    this.guide.reload();
    return true;
  }

  protected override arrange(): void {
    super.arrange();
    const { stage, advice } = this;
    const { length } = advice.lines;
    stage.hidden = this.lookBack !== null;
    stage.position.height = Math.max(SCENE_ROWS, this.game.height - length);
    advice.hidden = stage.hidden || length === 0;
    advice.position.height = length;
  }

  protected inspect(): void {
    this.inspector ??= new LiveInspector(this, this.session, (frames) => this.lookAt(frames));
    this.inspector.open();
  }

  private submit(action: Action): void {
    if (this.session.saving === 'failed') return;
    const result = this.session.submit(action);
    if (!result.accepted) return this.stage.say(span(result.reason, 'warn'));

    this.advice.expire();
    this.stage.advance(this.session.shown());
    if (this.session.frame().outcome === null) reportFailedSave(this.app.ui, this.session);
  }

  private shown(frame: ShownFrame): void {
    const { app, guide, session } = this;
    if (!frame.outcome && !guide?.isFinished(frame)) return this.advice.consider(frame);
    const end = (): void => {
      if (guide) guide.end(frame);
      else app.ui.reset(endScene(app, session, this.stage.log));
      reportFailedSave(app.ui, session);
      app.ui.guardInput();
    };
    if (this.inspector) this.inspector.afterwards(end);
    else end();
  }

  private lookAt(frames: readonly ShownFrame[] | null): void {
    this.lookBack?.destroy();
    this.lookBack = frames && new Stage(this.app.ui, frames);
    if (this.lookBack) this.game.append(this.lookBack);
    this.app.ui.refresh();
  }
}
