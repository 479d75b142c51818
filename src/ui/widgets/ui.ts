import type { Settings } from '../../storage/settings/types';
import { Keymap } from '../terminal/keys';
import type { ColourDepth } from '../terminal/capabilities';
import type { Input } from '../terminal/decoder';
import type { Terminal } from '../terminal/terminal';
import { Theme } from './theme';
import { Canvas, type Region, type Sketches } from './canvas';
import { type Animation, Clock } from './clock';
import { compose, dockFitsBeside, isTooSmall } from './compose';
import { contains } from './layout';
import type { Key, Scene } from './scene';
import { TypeAheadGuard } from './type-ahead';

export interface Looks extends Omit<Settings, 'hints' | 'plain'> {
  depth: ColourDepth;
}

const LONGEST_QUEUE = 256;

/** The stack of scenes: it hands each input to the top one, and then draws a frame. */
export class Ui {
  /** Keys that the top scene did not use. */
  onUnusedKey: (key: Key) => void = () => undefined;
  /** Ctrl-C and Ctrl-Z, which raw mode delivers as keys. They work on every screen. */
  onControl: (key: 'ctrl-c' | 'ctrl-z') => void = () => undefined;
  /** The last scene has closed, and no other is on its way. */
  onEmpty: () => void = () => undefined;
  /** Whether keys go to the dock when it is beside the scene. */
  dockFocused = false;
  theme: Theme;
  keys: Keymap;
  readonly typeAhead = new TypeAheadGuard();

  private readonly stack: Scene[] = [];
  private readonly clock = new Clock(() => this.draw());
  private docked: Scene | null = null;
  private dockedTo: Scene | undefined;
  private regions: Region[] = [];
  private sketches: Sketches = new WeakMap();
  private queue: Input[] = [];
  private holds = 0;
  private stale = false;
  private ascii = false;

  constructor(
    private readonly terminal: Terminal,
    looks: Looks,
  ) {
    [this.theme, this.keys] = this.adopt(looks);
    terminal.onInput = (inputs) => this.receive(inputs);
    terminal.onExposed = () => {
      this.sketches = new WeakMap();
      this.draw();
    };
  }

  get top(): Scene | undefined {
    return this.stack.at(-1);
  }

  /** The scene that keys go to. */
  get listener(): Scene | undefined {
    const toDock = this.top === this.dockedTo && (this.dockFocused || !this.wide);
    return (toDock && this.docked) || this.top;
  }

  get animated(): boolean {
    return this.clock.enabled;
  }

  get busy(): boolean {
    return this.holds > 0;
  }

  /** The dock belongs to the scene that it was opened beside, and hides when it would be in another's way. */
  get dock(): Scene | null {
    const over = this.stack.slice(this.stack.findIndex((scene) => scene === this.dockedTo) + 1);
    return over.every((scene) => scene.popup && this.wide) ? this.docked : null;
  }

  /** Whether a dock fits beside the scene. If not, it covers it. */
  get wide(): boolean {
    return dockFitsBeside(this.terminal.surface);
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
    this.dockedTo = this.top;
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

  /** Keeps input waiting until the work, such as loading the next screen, is over. */
  hold(work: Promise<unknown>): void {
    this.holds++;
    void work.finally(() => {
      if (--this.holds === 0) this.receive(this.queue.splice(0));
    });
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
    if (!this.terminal.active) return;
    if (!this.top) return this.busy ? undefined : this.onEmpty();
    const { surface } = this.terminal;
    const canvas = new Canvas(surface, this.theme, this.keys, this.ascii, this.sketches);
    const whole = { x: 0, y: 0, width: surface.width, height: surface.height };
    const { stack, dock, listener } = this;
    compose(canvas, whole, {
      stack,
      dock,
      listener,
      press: (name) => this.press(name),
      switchSide: () => (this.dockFocused = !this.dockFocused),
    });
    this.regions = canvas.regions;
    surface.present();
    this.typeAhead.painted();
  }

  private adopt(looks: Looks): [Theme, Keymap] {
    this.ascii = looks.ascii;
    this.sketches = new WeakMap();
    this.clock.enabled = looks.animation;
    this.terminal.setMouse(looks.mouse);
    return [new Theme(looks.theme, looks.depth), new Keymap(looks.keys, looks.ascii)];
  }

  private receive(inputs: Input[]): void {
    for (const input of inputs) {
      const name = input.type === 'key' ? input.name : '';
      if (name === 'ctrl-c' || name === 'ctrl-z') this.onControl(name);
      else if (name === 'ctrl-l') this.terminal.repaint();
      else if (!this.terminal.active || isTooSmall(this.terminal.surface)) continue;
      else if (this.busy) this.queue = [...this.queue, input].slice(0, LONGEST_QUEUE);
      else if (!this.typeAhead.drops()) this.route(input);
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
