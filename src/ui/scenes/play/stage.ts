import type { Action } from '../../../core/actions';
import type { ShownFrame } from '../../../game/shown';
import { narrate, narrateAll, type LogLine } from '../../text/narration';
import { Scene, type Text, type Ui } from '../../widgets';
import { BattleScene } from '../battle/battle-scene';
import { DuelScene } from '../battle/duel/duel-scene';
import type { GameScene, Host } from '../host';
import { MapScene } from '../map/map-scene';
import { heroChoiceScene } from '../map/sites/hero-choice';
import { musterScene } from '../map/sites/muster';
import { SiteScene } from '../map/sites/site-scene';
import { stairsScene } from '../map/sites/stairs';

const LOG_LENGTH = 300;
const RECENT_FRAMES = 40;
/** Scenes in which a key that is still held would make a choice for good. */
const LASTING: readonly string[] = ['draft', 'relic-choice', 'stairs', 'tale'];

function sceneFor(host: Host): GameScene {
  const { scene } = host.frame.view;
  if (scene === 'battle') return new BattleScene(host);
  if (scene === 'duel') return new DuelScene(host);
  if (scene === 'map') return new MapScene(host);
  if (scene === 'muster') return musterScene(host);
  if (scene === 'stairs') return stairsScene(host);
  return scene === 'hero-choice' ? heroChoiceScene(host) : new SiteScene(host);
}

/** In a fight, the round and whose it is. */
const roundOf = ({ view, seat }: ShownFrame): string | undefined =>
  'round' in view ? `${view.round} ${seat}` : undefined;

/** Shows a game, one frame after another, on the scene that suits each. It keeps the log. */
export class Stage extends Scene implements Host {
  frame: ShownFrame;
  previous: ShownFrame | null = null;
  recent: readonly ShownFrame[] = [];
  log: LogLine[] = [];
  /** A step is fully on the screen. For the last one, its scene has had its say. */
  onShown: (frame: ShownFrame) => void = () => undefined;
  isHeld: () => boolean = () => false;

  private scene: GameScene;
  /** The frame that waits while the scene before it shows how it ended. */
  private waiting: ShownFrame | null = null;

  /** The last of `frames` is shown, and those before it fill the log. */
  constructor(
    readonly ui: Ui,
    frames: readonly ShownFrame[],
    private readonly player?: (action: Action) => void,
  ) {
    super({ screen: ui.screen });
    this.frame = this.recall(frames);
    // In front of a game that is only watched, this takes the focus and the mouse in its place.
    if (!player) new Scene({ parent: this, onClick: () => undefined });
    this.scene = this.openScene();
    this.on('destroy', () => (this.waiting = null));
  }

  get readOnly(): boolean {
    return this.player === undefined;
  }

  submit(action: Action): void {
    if (this.waiting) return;
    const round = roundOf(this.frame);
    this.player?.(action);
    // In a fight, a key that is held down takes one round at most.
    if (round) this.ui.repeats.raise(round !== roundOf(this.waiting ?? this.frame));
  }

  say(text: Text): void {
    this.log.push({ step: (this.waiting ?? this.frame).step, event: 0, text });
    if (this.log.length > LOG_LENGTH) this.log.shift();
    this.ui.refresh();
  }

  /** Moves on by one step. */
  advance(next: ShownFrame): void {
    if (this.waiting) this.arrive(this.waiting);
    this.log = [...this.log, ...narrate(next, this.frame)].slice(-LOG_LENGTH);
    const leaves = next.view.scene !== this.frame.view.scene || next.outcome !== null;
    if (!leaves || this.readOnly || !this.scene.finish) return this.arrive(next);
    this.waiting = next;
    this.scene.finish(next, (key) => {
      if (this.waiting !== next) return;
      this.arrive(next);
      if (key) this.scene.press(key);
    });
  }

  jump(frames: readonly ShownFrame[]): void {
    this.waiting = null;
    this.scene.destroy();
    this.previous = null;
    this.frame = this.recall(frames);
    this.scene = this.openScene();
    this.ui.refresh();
  }

  private openScene(): GameScene {
    const scene = sceneFor(this);
    this.append(scene);
    scene.setBack();
    return scene;
  }

  private arrive(next: ShownFrame): void {
    this.waiting = null;
    [this.previous, this.frame] = [this.frame, next];
    this.recent = [...this.recent, next].slice(-RECENT_FRAMES);
    const { scene } = next.view;
    // Each step of these two is a question of its own.
    if (scene !== this.previous.view.scene || scene === 'muster' || scene === 'draft') {
      this.scene.destroy();
      this.scene = this.openScene();
      if (!this.readOnly) this.ui.guardInput(LASTING.includes(scene));
    } else if (next.outcome === null || this.readOnly) {
      this.scene.update?.();
    }
    this.ui.refresh();
    this.onShown(next);
  }

  private recall(frames: readonly ShownFrame[]): ShownFrame {
    const last = frames.at(-1);
    if (!last) throw new Error('A stage needs a frame to show.');
    this.log = narrateAll(frames).slice(-LOG_LENGTH);
    this.recent = frames.slice(-RECENT_FRAMES);
    return last;
  }
}
