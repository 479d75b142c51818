import type { Shown, ShownFrame } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import type { GameScene, Host } from '../host';
import type { Context } from '../../terminal/keys';
import type { Canvas, Key, KeyHint, Rect } from '../../widgets';
import { drawBriefing } from './briefing';
import { CONTINUE_HINTS, Interlude } from './interlude';
import { layOut } from './layout';
import { momentOf } from './moment';
import { Orders } from './orders';
import { Panels } from './panels';
import { Step } from './step';
import { unfold, unitsOf, withSpoils } from './unfold';

function battleOf({ view }: ShownFrame): Shown<BattleView> {
  if (view.scene !== 'battle') throw new Error(`The battle screen cannot show a ${view.scene}.`);
  return view;
}

/** Deploying and settling a fall are screens of their own, as far as a held key is concerned. */
const isPause = ({ phase }: Shown<BattleView>): boolean => phase === 'deploy' || phase === 'fall';

/** The battle screen of the Campaign and the Descent. It decides what is shown when. */
export class BattleScreen implements GameScene {
  private readonly orders: Orders;
  private readonly panels: Panels;
  private step: Step | undefined;
  private interlude: Interlude | undefined;

  constructor(private readonly host: Host) {
    this.orders = new Orders(host, battleOf(host.frame));
    this.panels = new Panels(host, this.orders);
  }

  get contexts(): readonly Context[] {
    if (this.interlude?.leadsToMap) return ['map'];
    return [this.orders.picking ? 'picker' : 'battle', 'menu'];
  }

  update(): void {
    const { frame, previous, readOnly, ui } = this.host;
    const view = battleOf(frame);
    this.orders.begin(view);
    this.panels.reset();
    this.step = this.interlude = undefined;
    if (!previous) return;
    this.play(previous, frame);
    if (readOnly) return;
    if (isPause(view) || isPause(battleOf(previous))) ui.guardInput();
    this.pause(() => undefined);
  }

  finish(next: ShownFrame, done: (key?: Key) => void): void {
    this.panels.reset();
    this.play(this.host.frame, next);
    if (!this.pause(done)) done();
  }

  draw(canvas: Canvas, area: Rect): void {
    const { step, interlude, orders } = this;
    const { frame, readOnly } = this.host;
    const live = battleOf(frame);
    const layout = layOut(area);
    // The step's picture stays up while it plays, and under the moment that ends a battle.
    const past = step && (!step.playback.done || (interlude && step.endsBattle)) ? step : undefined;
    const briefing = this.briefing && !readOnly && !interlude && live.mode === 'campaign';
    const stale = step?.endsBattle && !past && step.after.outcome === null;
    const { active } = canvas;
    canvas.active &&= !briefing && !interlude;
    this.panels.draw(canvas, layout, {
      frame: past?.endsBattle ? past.before : frame,
      view: past ? this.pictureOf(past) : live,
      live: interlude || past?.endsBattle ? undefined : live,
      playback: stale ? undefined : step?.playback,
      log: past ? past.logSoFar(this.host.log) : this.host.log,
      veiled: briefing,
    });
    canvas.active = active;
    if (briefing) drawBriefing(canvas, area, { frame, view: live, orders });
    interlude?.draw(canvas, [layout.actions, layout.middle, layout.lower], area);
  }

  key(key: Key): boolean {
    if (this.interlude) return this.interlude.key(key);
    return this.briefing ? this.orders.key(key) : this.panels.key(key, battleOf(this.host.frame));
  }

  hints(): readonly KeyHint[] {
    if (this.interlude?.leadsToMap) return [...CONTINUE_HINTS, ['explore', 'explore']];
    if (this.interlude) return CONTINUE_HINTS;
    const hints = this.panels.hints(battleOf(this.host.frame));
    return this.briefing ? hints.filter(([keys]) => keys !== 'next-panel') : hints;
  }

  private get briefing(): boolean {
    const view = battleOf(this.host.frame);
    return view.mode === 'campaign' && view.phase === 'deploy';
  }

  private play(before: ShownFrame, after: ShownFrame): void {
    const hp = new Map(unitsOf(battleOf(before)).map((unit) => [unit.id, unit.hp]));
    this.step = new Step(this.host.ui, before, after, hp);
  }

  /** Stops for the step's moment, if it has one. */
  private pause(done: (key?: Key) => void): boolean {
    const { step } = this;
    const moment = step && momentOf(step.after, step.before);
    if (!step || !moment) return false;
    const close = (key?: Key): void => {
      this.interlude = undefined;
      done(key);
    };
    const leadsToMap = step.after.view.scene === 'map' && step.after.outcome === null;
    this.interlude = new Interlude(this.host.ui, step.playback, moment, close, leadsToMap);
    return true;
  }

  private pictureOf({ before, after, playback, endsBattle }: Step): Shown<BattleView> {
    const sameBattle = after.view.scene === 'battle' && (!endsBattle || after.outcome !== null);
    const picture = unfold(
      battleOf(before),
      playback.past,
      sameBattle ? battleOf(after) : undefined,
    );
    return playback.done && !sameBattle ? withSpoils(picture, after.view) : picture;
  }
}
