import type { Settings } from '../../storage/settings/types';
import { Keymap } from '../keys';
import type { ColourDepth } from '../terminal/capabilities';
import type { Input } from '../terminal/decoder';
import type { Terminal } from '../terminal/terminal';
import { Theme } from '../theme';
import { Canvas, type Region } from './canvas';
import { type Animation, Clock } from './clock';
import { drawKeyLine } from './key-line';
import { type Rect, centered, clamp, columns, contains, rows } from './layout';
import type { Key, Scene } from './scene';
import { span } from './text';
import { TypeAheadGuard } from './type-ahead';

export interface Looks extends Omit<Settings, 'hints' | 'plain'> {
  depth: ColourDepth;
}

const MIN_WIDTH = 80;
const MIN_HEIGHT = 24;
const MIN_DOCK_WIDTH = 48;
const MAX_DOCK_WIDTH = 90;

/** The stack of scenes: it hands each input to the top one, and then draws a frame. */
export class Ui {
  /** Keys that the top scene did not use. */
  onUnusedKey: (key: Key) => void = () => undefined;
  /** Ctrl-C and Ctrl-Z, which raw mode delivers as keys. They work on every screen. */
  onControl: (key: 'ctrl-c' | 'ctrl-z') => void = () => undefined;
  /** Whether keys go to the dock when it is beside the scene. */
  dockFocused = false;
  theme: Theme;
  keys: Keymap;
  readonly typeAhead = new TypeAheadGuard();

  private readonly stack: Scene[] = [];
  private readonly clock = new Clock(() => this.draw());
  private docked: Scene | null = null;
  private regions: Region[] = [];
  private stale = false;
  private ascii = false;

  constructor(
    private readonly terminal: Terminal,
    looks: Looks,
  ) {
    [this.theme, this.keys] = this.adopt(looks);
    terminal.onInput = (inputs) => this.receive(inputs);
    terminal.onExposed = () => this.draw();
  }

  get top(): Scene | undefined {
    return this.stack.at(-1);
  }

  get dock(): Scene | null {
    return this.docked;
  }

  /** Whether a dock fits beside the scene. If not, it covers it. */
  get wide(): boolean {
    return this.terminal.surface.width >= MIN_WIDTH + MIN_DOCK_WIDTH;
  }

  setLooks(looks: Looks): void {
    [this.theme, this.keys] = this.adopt(looks);
    this.refresh();
  }

  push(scene: Scene): void {
    this.stack.push(scene);
    this.refresh();
  }

  /** Takes a scene off the stack, with whatever was opened over it. The default is the top one. */
  close(scene = this.top): void {
    const index = scene ? this.stack.indexOf(scene) : -1;
    if (index >= 0) for (const gone of this.stack.splice(index).reverse()) gone.closed?.();
    this.refresh();
  }

  /** Makes this the only scene, or leaves none. */
  reset(scene?: Scene): void {
    this.setDock(null);
    this.close(this.stack[0]);
    if (scene) this.push(scene);
  }

  setDock(scene: Scene | null): void {
    const previous = this.docked;
    this.docked = scene;
    this.dockFocused = scene !== null;
    if (previous !== scene) previous?.closed?.();
    this.refresh();
  }

  /** Any key ends every animation, and then does its usual job. */
  animate(durationMs: number): Animation {
    return this.clock.start(durationMs);
  }

  /** Call when the game changes the screen by itself: keys are dropped until there is a pause. */
  guardInput(): void {
    this.typeAhead.raise();
    this.refresh();
  }

  /** Asks for a frame. Only a change that no input caused needs to. */
  refresh(): void {
    if (this.stale) return;
    this.stale = true;
    queueMicrotask(() => this.stale && this.draw());
  }

  stop(): void {
    this.clock.skip();
    this.reset();
  }

  draw(): void {
    this.stale = false;
    if (!this.terminal.active || !this.top) return;
    const { surface } = this.terminal;
    const canvas = new Canvas(surface, this.theme, this.keys, this.ascii);
    const whole = { x: 0, y: 0, width: surface.width, height: surface.height };
    canvas.fill(whole);
    if (this.tooSmall) this.drawTooSmall(canvas, whole);
    else this.drawScenes(canvas, whole);
    this.regions = canvas.regions;
    surface.present();
    this.typeAhead.painted();
  }

  private adopt(looks: Looks): [Theme, Keymap] {
    this.ascii = looks.ascii;
    this.clock.enabled = looks.animation;
    this.terminal.setMouse(looks.mouse);
    return [new Theme(looks.theme, looks.depth), new Keymap(looks.keys)];
  }

  private get tooSmall(): boolean {
    return this.terminal.surface.width < MIN_WIDTH || this.terminal.surface.height < MIN_HEIGHT;
  }

  private get listener(): Scene | undefined {
    return this.docked && (this.dockFocused || !this.wide) ? this.docked : this.top;
  }

  private drawTooSmall(canvas: Canvas, whole: Rect): void {
    const notice = [
      span('The terminal is too small.\n', 'heading'),
      `BattleCode needs ${MIN_WIDTH}x${MIN_HEIGHT}, and this is ${whole.width}x${whole.height}.\n`,
      span('Enlarge it to play on.', 'dim'),
    ];
    canvas.paragraph(centered(whole, whole.width, 6), notice, { align: 'center' });
  }

  private drawScenes(canvas: Canvas, whole: Rect): void {
    const [body, bottom] = rows(whole, ['*', 1]);
    const share = clamp(Math.floor(body.width * 0.4), MIN_DOCK_WIDTH, MAX_DOCK_WIDTH);
    const dockWidth = this.wide ? Math.min(share, body.width - MIN_WIDTH) : body.width;
    const [main, side] = columns(body, ['*', this.docked ? dockWidth : 0]);
    const base = this.stack.findLastIndex((scene) => !scene.popup);
    for (const scene of main.width > 0 ? this.stack.slice(Math.max(0, base)) : []) {
      canvas.regions = [];
      canvas.active = scene === this.listener;
      scene.draw(canvas, main);
    }
    if (this.docked) {
      canvas.active = this.docked === this.listener;
      this.docked.draw(canvas, side);
      canvas.onClick(canvas.active ? main : side, () => (this.dockFocused = !this.dockFocused));
    }
    const hints = [...(this.listener?.hints() ?? [])];
    if (this.docked && this.wide) {
      hints.push(['switch-side', this.dockFocused ? 'to the game' : 'to the inspector']);
    }
    drawKeyLine(canvas, bottom, hints, (name) => this.press(name));
  }

  private receive(inputs: Input[]): void {
    for (const input of inputs) {
      const name = input.type === 'key' ? input.name : '';
      if (name === 'ctrl-c' || name === 'ctrl-z') this.onControl(name);
      else if (name === 'ctrl-l') this.terminal.repaint();
      else if (this.terminal.active && !this.tooSmall && !this.typeAhead.drops()) this.route(input);
    }
    this.draw();
  }

  private route(input: Input): void {
    this.clock.skip();
    if (input.type === 'key') this.press(input.name);
    else if (input.type === 'paste') this.listener?.paste?.(input.text);
    else {
      // An earlier input of the same read may have changed what is under the pointer.
      if (this.stale) this.draw();
      const { x, y } = input;
      const region = this.regions.findLast((it) => it[input.type] && contains(it.rect, x, y));
      if (input.type === 'click') region?.click?.(x, y);
      else region?.wheel?.(input.rows);
    }
    this.stale = true;
  }

  private press(name: string): void {
    const scene = this.listener;
    if (!scene) return;
    const key = { name, command: this.keys.commandFor(name, scene.contexts ?? ['menu']) };
    if (scene.key(key)) return;
    if (key.command === 'switch-side') this.dockFocused = !this.dockFocused;
    else this.onUnusedKey(key);
  }
}
