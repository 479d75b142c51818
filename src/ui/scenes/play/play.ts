import type { Action } from '../../../core/actions';
import type { ShownFrame } from '../../../game/shown';
import type { Session } from '../../../storage/types';
import type { App, Guide } from '../app-context';
import { attachInspector } from '../inspector';
import type { Context } from '../../terminal/keys';
import { Stage } from './stage';
import { type Canvas, type Key, type KeyHint, type Rect, type Scene, span } from '../../widgets';
import { Advice } from './advice';
import { endScene } from './end';
import { openPauseMenu, reportFailedSave } from './pause-menu';

const ALWAYS: readonly KeyHint[] = [
  ['inspector', 'inspector'],
  ['help', 'help'],
  ['back', 'menu'],
];

/** A run that is being played: it joins the session to the stage, and ends at the end screen. */
export class Play implements Scene {
  private readonly stage: Stage;
  private readonly advice: Advice;
  private readonly inspector: ReturnType<typeof attachInspector>;
  /** What the inspector is showing in place of the live game. */
  private lookBack: Stage | null = null;
  private lastAction: Action | null = null;

  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly guide?: Guide,
  ) {
    this.stage = new Stage(app.ui, session.recentFrames(), (action) => this.submit(action));
    this.stage.onShown = (frame) => this.shown(frame);
    this.advice = new Advice(app, guide);
    this.inspector = attachInspector(app.ui, { session, lookAt: (frames) => this.lookAt(frames) });
  }

  get contexts(): readonly Context[] {
    return this.stage.contexts;
  }

  begin(): void {
    const { ui, inspectorUrl } = this.app;
    ui.reset(this);
    ui.guardInput();
    if (inspectorUrl) this.stage.say(span(`The inspector is at ${inspectorUrl}`, 'info'));
    this.shown(this.stage.frame);
    reportFailedSave(ui, this.session);
  }

  draw(canvas: Canvas, area: Rect): void {
    if (this.lookBack) this.lookBack.draw(canvas, area);
    else this.advice.drawWith(this.stage, canvas, area);
  }

  key(key: Key): boolean {
    this.advice.noticed();
    if (key.command === 'inspector') this.inspector.toggle();
    else if (!this.lookBack && this.stage.key(key)) return true;
    else if (key.command === 'help') this.app.showHelp(this.stage.frame);
    else if (key.command === 'back') openPauseMenu(this.app, this.session, (it) => this.submit(it));
    else return false;
    return true;
  }

  hints(): readonly KeyHint[] {
    const own = this.lookBack ? [] : this.stage.hints();
    return [...own, ...ALWAYS.filter(([command]) => !own.some(([other]) => other === command))];
  }

  closed(): void {
    this.inspector.close();
    this.lookBack?.closed();
    this.stage.closed();
    this.session.close();
  }

  private submit(action: Action): void {
    if (this.session.saving === 'failed') return;
    const result = this.session.submit(action);
    if (!result.accepted) return this.stage.say(span(result.reason, 'warn'));
    this.lastAction = action;
    this.advice.expire();
    this.stage.advance(this.session.shown());
    if (this.session.frame().outcome === null) reportFailedSave(this.app.ui, this.session);
  }

  private shown(frame: ShownFrame): void {
    const { app, guide, lastAction, session } = this;
    const over = frame.outcome !== null || (lastAction && guide?.isFinished(frame, lastAction));
    if (!over) return this.advice.consider(frame);
    this.inspector.afterwards(() => {
      if (guide) guide.end(frame);
      else app.ui.reset(endScene(app, session, this.stage.log));
      reportFailedSave(app.ui, session);
      app.ui.guardInput();
    });
  }

  private lookAt(frames: readonly ShownFrame[] | null): void {
    this.lookBack?.closed();
    this.lookBack = frames && new Stage(this.app.ui, frames);
    this.app.ui.refresh();
  }
}
