import type { Settings } from '../../storage/settings/types';
import type { Screen } from '../terminal/blessed';
import type { ColourDepth } from '../terminal/capabilities';
import type { Input } from '../terminal/decoder';
import { type Context, Keymap } from '../terminal/keys';
import type { Terminal } from '../terminal/terminal';
import type { Appearance, Canvas } from './canvas';
import { type Animation, Clock } from './clock';
import { KeyLine } from './key-line';
import { Pane } from './pane';
import { RepeatGuard } from './repeats';
import { Scene } from './scene';
import { span } from './text';
import { Theme } from './theme';
import { isHarmless, TypeAheadGuard } from './type-ahead';

export interface Looks extends Omit<Settings, 'hints' | 'plain'> {
  depth: ColourDepth;
}

const LONGEST_QUEUE = 256;
const LEAST = { width: 80, height: 24 };

function paintTooSmall(canvas: Canvas): void {
  const { width, height } = canvas;
  const notice = [
    span('The terminal is too small.\n', 'heading'),
    `BattleCode needs ${LEAST.width}x${LEAST.height}, and this is ${width}x${height}.\n`,
    span('Enlarge it to play on.', 'dim'),
  ];
  canvas.middle(width, 6).paragraph(notice, { align: 'center' });
}

/** The root of blessed's tree. It hands each input to blessed, and then renders a frame. */
export class Ui {
  /** Ctrl-C and Ctrl-Z, which raw mode delivers as keys. They work on every screen. */
  onControl: (key: 'ctrl-c' | 'ctrl-z') => void = () => undefined;
  /** The last scene has closed, and no other is on its way. */
  onEmpty: () => void = () => undefined;
  readonly screen: Screen;
  readonly typeAhead = new TypeAheadGuard();
  readonly repeats = new RepeatGuard(() => this.draw());

  private readonly root: Pane;
  /** Its children are the open scenes. The last is at the front, and has the focus. */
  private readonly stack: Scene;
  private readonly tooSmall: Pane;
  private readonly clock = new Clock(() => this.draw());
  private queue: Input[] = [];
  private holds = 0;
  private stale = false;

  constructor(
    private readonly terminal: Terminal,
    looks: Looks,
  ) {
    const screen = (this.screen = terminal.screen);
    this.setLooks(looks);
    this.root = new Pane({ parent: screen, opaque: true });
    this.stack = new Scene({ parent: this.root, top: 0, bottom: 1 });
    new KeyLine(this.root, (name) => this.press(name));
    this.tooSmall = new Pane({ parent: screen, opaque: true, paint: paintTooSmall });
    this.stack.on('remove', () => this.refresh());
    screen.on('prerender', () => this.layOut());
    terminal.onInput = (inputs) => this.receive(inputs);
    terminal.onExposed = () => this.draw();
  }

  get top(): Pane | undefined {
    return this.stack.children.at(-1);
  }

  /** The open scenes, with the front one last. */
  get scenes(): readonly Pane[] {
    return this.stack.children;
  }

  /** Where keys are looked up, before the global ones. */
  get contexts(): readonly Context[] {
    return this.screen.focused instanceof Pane ? this.screen.focused.contexts : ['menu'];
  }

  get theme(): Theme {
    return this.root.appearance.theme;
  }

  get keys(): Keymap {
    return this.root.appearance.keys;
  }

  get animated(): boolean {
    return this.clock.enabled;
  }

  get busy(): boolean {
    return this.holds > 0;
  }

  setLooks({ theme, depth, keys, ascii, animation, mouse }: Looks): void {
    const appearance = { theme: new Theme(theme, depth), keys: new Keymap(keys, ascii), ascii };
    this.screen.set('appearance', appearance satisfies Appearance);
    this.clock.enabled = animation;
    this.terminal.setMouse(mouse);
    this.refresh();
  }

  /** Opens a scene over the others. It stays until it is destroyed. */
  push(scene: Scene): void {
    this.stack.append(scene);
    this.refresh();
  }

  /** Makes this the only scene, or leaves none. */
  reset(scene?: Scene): void {
    for (const open of this.stack.children.toReversed()) open.destroy();
    if (scene) this.push(scene);
  }

  /** Any key ends every animation, and then does its usual job. */
  animate(durationMs: number): Animation {
    return this.clock.start(durationMs);
  }

  /**
   * Call when the game changes the screen by itself: keys are dropped until there is a pause. Be
   * `wary` where the key that led there would, if it were held, make a choice that lasts.
   */
  guardInput(wary = false): void {
    this.typeAhead.raise(wary);
    this.refresh();
  }

  /** Shows a line over the top row, whatever scenes open, until a key is pressed. */
  announce(text: string): void {
    const paint = (canvas: Canvas): void => canvas.line(0, span(` ${text}`, 'info'));
    const line = new Pane({ parent: this.root, height: 1, opaque: true, paint });
    line.onScreenEvent('keypress', () => line.destroy());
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
    this.repeats.lower();
    this.clock.skip();
    this.reset();
  }

  draw(): void {
    this.stale = false;
    if (!this.terminal.active) return;
    if (!this.top) return this.busy ? undefined : this.onEmpty();
    this.screen.render();
    this.typeAhead.painted();
    this.repeats.painted();
  }

  private get cramped(): boolean {
    return this.screen.width < LEAST.width || this.screen.height < LEAST.height;
  }

  /** Shows the front scene with what shows through it, and sees that it has the focus. */
  private layOut(): void {
    const scenes = this.stack.children;
    const base = scenes.findLastIndex((scene) => scene instanceof Scene && !scene.seeThrough);
    scenes.forEach((scene, index) => (scene.hidden = index < base));
    this.root.hidden = this.cramped;
    this.tooSmall.hidden = !this.cramped;
    this.root.layOut();
    this.stack.focus();
  }

  private receive(inputs: Input[]): void {
    for (const input of inputs) {
      const name = input.type === 'key' ? input.name : '';
      if (name === 'ctrl-c' || name === 'ctrl-z') this.onControl(name);
      else if (name === 'ctrl-l') this.terminal.repaint();
      else if (!this.terminal.active || this.cramped) continue;
      else if (this.busy) this.queue = [...this.queue, input].slice(0, LONGEST_QUEUE);
      else this.repeats.pass(name, () => this.admits(name) && this.route(input));
    }
    this.draw();
  }

  private admits(key: string): boolean {
    return isHarmless(this.keys.commandFor(key, this.contexts)) || !this.typeAhead.drops(key);
  }

  private route(input: Input): void {
    const { screen } = this;
    this.clock.skip();
    // An earlier input of the same read may have moved the focus, or what is under the pointer.
    if (this.stale && 'x' in input) this.draw();
    else if (this.stale) this.layOut();
    this.stale = true;
    if (input.type === 'key') return this.press(input.name);
    if (input.type === 'paste') return void screen.focused?.emit('paste', input.text);
    const actions = input.type === 'click' ? ['mousedown', 'mouseup'] : [input.type];
    for (const action of actions) screen.program.emit('mouse', { action, x: input.x, y: input.y });
  }

  /** As in blessed, the screen hears a key first. Then it bubbles up from the focused element. */
  private press(name: string): void {
    const key = { name, command: this.keys.commandFor(name, this.contexts) };
    this.screen.emit('keypress', key);
    this.screen.focused?.emit('keypress', key);
  }
}
