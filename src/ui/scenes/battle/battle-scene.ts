import type { Shown, ShownFrame } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import type { Key } from '../../widgets';
import { viewOf, type GameScene } from '../host';
import { bandsOf } from './bands';
import { Interlude } from './interlude';
import { lastRound } from './last-round';
import { momentOf } from './moment';
import { BattlePanels, type Picture } from './panels';
import { ShownStep, STILL } from './playback';
import { unfold, unitsOf, withSpoils } from './unfold';

const battleOf = (frame: ShownFrame): Shown<BattleView> => viewOf(frame, 'battle');

/** Deploying and settling a fall are screens of their own, as far as a held key is concerned. */
const isPause = ({ phase }: Shown<BattleView>): boolean => phase === 'deploy' || phase === 'fall';

/** The battle screen of the Campaign and the Descent. It decides what is shown when. */
export class BattleScene extends BattlePanels implements GameScene {
  private step: ShownStep | undefined;
  private interlude: Interlude | undefined;

  update(): void {
    const { frame, previous, readOnly, ui } = this.host;
    const view = battleOf(frame);
    this.orders.begin(view);
    this.reset();
    this.interlude?.destroy();
    this.step = this.interlude = undefined;
    if (!previous) return;
    this.play(previous, frame);
    if (readOnly) return;
    // Whoever deploys within a round has seen the monsters' moves, and may well know the next key.
    const before = battleOf(previous);
    const isPlanned = before.phase === 'deploy' && before.round > 0;
    if (isPause(view) || (isPause(before) && !isPlanned)) ui.guardInput();
    this.pause(() => undefined);
  }

  finish(next: ShownFrame, done: (key?: Key) => void): void {
    this.reset();
    this.play(this.host.frame, next);
    if (!this.pause(done)) done();
  }

  protected takePicture(): Picture {
    const { step, interlude } = this;
    const { frame, log } = this.host;
    const live = battleOf(frame);
    // The step's picture stays up while it plays, and under the moment that ends a battle.
    const past = step && (!step.playback.done || (interlude && step.endsBattle)) ? step : undefined;
    const stale = step?.endsBattle && !past && step.after.outcome === null;
    return {
      frame: past?.endsBattle ? past.before : frame,
      view: past ? this.viewDuring(past) : live,
      live: interlude || past?.endsBattle ? undefined : live,
      playback: step && !stale ? step.playback : STILL,
      log: past ? past.logSoFar(log) : log,
      round: !past
        ? lastRound(this.host.recent)
        : past.playback.done
          ? lastRound([...new Set([...this.host.recent, past.after])])
          : undefined,
    };
  }

  private play(before: ShownFrame, after: ShownFrame): void {
    const hp = new Map(unitsOf(battleOf(before)).map((unit) => [unit.id, unit.hp]));
    this.step = new ShownStep(this.host.ui, before, after, hp);
  }

  /** Stops for the step's moment, if it has one. */
  private pause(done: (key?: Key) => void): boolean {
    const { step } = this;
    const moment = step && momentOf(step.after, step.before);
    if (!step || !moment) return false;
    this.interlude?.destroy();
    this.interlude = new Interlude(this, this.host.ui, {
      playback: step.playback,
      moment,
      leadsToMap: step.after.view.scene === 'map' && step.after.outcome === null,
      places: () => {
        const { middle, lower } = bandsOf(this.height, step.before.mode);
        return [this.actions.position, middle, lower];
      },
      done: (key) => {
        this.interlude = undefined;
        done(key);
      },
    });
    return true;
  }

  private viewDuring({ before, after, playback, endsBattle }: ShownStep): Shown<BattleView> {
    const sameBattle = after.view.scene === 'battle' && (!endsBattle || after.outcome !== null);
    // The events tell of health and marks alone, so a lost battle ends on its own last view.
    if (sameBattle && playback.done && after.outcome === 'lost') return battleOf(after);
    const picture = unfold(
      battleOf(before),
      playback.past,
      sameBattle ? battleOf(after) : undefined,
    );
    return playback.done && !sameBattle ? withSpoils(picture, after.view) : picture;
  }
}
