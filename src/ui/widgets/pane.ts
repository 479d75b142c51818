import ScrollableBox from 'blessed/lib/widgets/scrollablebox.js';
import type { BoxOptions, Coords, Position } from 'blessed/lib/widgets/scrollablebox.js';
import type { Point } from '../../core/grid';
import type { Screen } from '../terminal/blessed';
import type { Command, Context } from '../terminal/keys';
import { STYLE, restyleBorder } from './border';
import { type Appearance, Canvas } from './canvas';
import type { Hints } from './hints';
import { type Text, truncate, widthOf } from './text';

export interface Key {
  /** The character typed, or a word such as `enter` or `f2`. */
  name: string;
  /** What the key is bound to where the focus is. Scenes should act on this. */
  command: Command | undefined;
}

/** A value, or a function that is asked for it at each frame. */
export type Live<Value> = Value | (() => Value);

export const valueOf = <Value extends string | object>(live: Live<Value>): Value =>
  typeof live === 'function' ? live() : live;

/** blessed's own options, and what a pane shows and does. */
export interface PaneOptions extends BoxOptions {
  parent?: Pane | Screen;
  /** For a pane that gets its parent later. */
  screen?: Screen;
  label?: Live<Text>;
  /** Sits at the right of the top border. */
  note?: Live<Text>;
  /** Hides what is behind it, as a pane with a border always does. */
  opaque?: boolean;
  /** The width and height that it takes in the middle of its parent, as far as there is room. */
  centred?: Live<readonly [number, number]>;
  /** Runs before each frame, to set the positions that depend on the game or on the focus. */
  arrange?: () => void;
  /** Paints inside the border and padding, after the children have rendered. */
  paint?: (canvas: Canvas) => void;
  /** Where keys are looked up while the focus is in it. The default is its parent's. */
  contexts?: Live<readonly Context[]>;
  /** The keys that work while the focus is in it, most important first. */
  hints?: Live<Hints>;
  /** These three decline by returning false, and the key or click then bubbles up. */
  commands?: Partial<Record<Command, () => unknown>>;
  onKey?: (key: Key) => boolean;
  onClick?: (x: number, y: number) => unknown;
}

/**
 * The game's one custom element. blessed places it, stacks it, draws its border and finds it under
 * the mouse. Its text, labels included, is painted straight into `screen.lines`: as `content`, a
 * name could inject tags and escape codes or push a border along, and a map would take 30 ms.
 */
export class Pane extends ScrollableBox {
  declare readonly screen: Screen;
  declare readonly parent: Pane | Screen;
  declare children: Pane[];
  label: Live<Text>;
  note: Live<Text>;

  constructor(private readonly own: PaneOptions) {
    super({
      screen: own.parent instanceof Pane ? own.parent.screen : own.parent,
      style: STYLE,
      padding: own.border ? { left: 1, right: 1 } : 0,
      scrollable: false,
      // blessed would focus whatever is clicked, even after the click has opened a pop-up.
      autoFocus: false,
      ...own,
      label: undefined,
    });
    this.label = own.label ?? '';
    this.note = own.note ?? '';
    this.on('element keypress', (_: Pane, key: Key) => !this.press(key));
    if (own.border || own.onClick) this.on('click', (at: Point) => !this.clicked(at));
  }

  get appearance(): Appearance {
    return this.screen.get('appearance');
  }

  /** Whether it or something inside it is `screen.focused`. */
  get hasFocus(): boolean {
    return this.focused || (this.screen.focused?.hasAncestor(this) ?? false);
  }

  /** Whether it gets the keys: it has the focus, or is a widget in the panel that has. */
  get active(): boolean {
    return this.focused || this.screen.focused === this.parent;
  }

  get innerWidth(): number {
    return this.width - this.iwidth;
  }

  get innerHeight(): number {
    return this.height - this.iheight;
  }

  get contexts(): readonly Context[] {
    if (this.own.contexts) return valueOf(this.own.contexts);
    return this.parent instanceof Pane ? this.parent.contexts : ['menu'];
  }

  /** Adds its own hints to those of the focused pane inside it, and then its parents do. */
  hints(inner: Hints = {}): Hints {
    const own = Object.entries(valueOf(this.own.hints ?? {})).filter(([, words]) => words);
    const all = { ...inner, ...Object.fromEntries(own), ...inner };
    return this.parent instanceof Pane ? this.parent.hints(all) : all;
  }

  /** Returns whether the key was used. A focused panel passes its keys to the widgets in it. */
  press(key: Key): boolean {
    const { commands, onKey } = this.own;
    const obey = key.command && commands?.[key.command];
    if ((obey && obey() !== false) || onKey?.(key)) return true;
    return this.focused && this.children.some((child) => !child.hidden && child.press(key));
  }

  setMargin(columns: number): void {
    this.padding.left = this.padding.right = columns;
  }

  /** Arranges it and everything visible in it, parents first. */
  layOut(): void {
    if (this.hidden) return;
    if (this.own.centred) this.centre(...valueOf(this.own.centred));
    this.arrange();
    for (const child of this.children) child.layOut();
  }

  centre(width: number, height: number): void {
    const { parent } = this;
    this.position = {
      left: 'center',
      top: 'center',
      width: Math.min(width, parent.width - parent.iwidth),
      height: Math.min(height, parent.height - parent.iheight),
    };
  }

  override render(): Coords | undefined {
    const coords = this.border ? super.render() : this.renderBare();
    if (!coords) return undefined;
    const { screen, appearance } = this;
    const { xi, xl, yi, yl } = coords;
    const whole = new Canvas(screen, appearance, xi, yi, xl - xi, yl - yi);
    const [width, height] = [whole.width - this.iwidth, whole.height - this.iheight];
    if (this.border) restyleBorder(screen, coords, this);
    if (width > 0 && height > 0) this.paint(whole.crop(this.ileft, this.itop, width, height));
    if (this.border) this.paintLabels(whole.middle(whole.width - 4));
    return coords;
  }

  /** blessed forgets a destroyed element, but keeps the elements inside it on these lists. */
  override free(): void {
    super.free();
    this.screen.clickable = this.screen.clickable.filter((element) => element !== this);
    this.screen.keyable = this.screen.keyable.filter((element) => element !== this);
  }

  protected arrange(): void {
    this.own.arrange?.();
  }

  protected paint(canvas: Canvas): void {
    this.own.paint?.(canvas);
  }

  /** What blessed's `render` does, less its slow pass over every cell for the content. */
  private renderBare(): Coords | undefined {
    const { screen, own } = this;
    const at = (this.lpos = this._getCoords(true));
    if (at && own.opaque)
      screen.fillRegion(this.appearance.theme.attribute('text'), ' ', at.xi, at.xl, at.yi, at.yl);
    for (const child of at ? this.children : []) {
      child.index = screen._ci++;
      child.render();
    }
    return at;
  }

  private paintLabels(edge: Canvas): void {
    const [label, note] = [valueOf(this.label), valueOf(this.note)];
    const shown = label ? [' ', truncate(label, edge.width - 2), ' '] : '';
    edge.line(0, shown, { style: this.hasFocus ? 'heading' : 'dim' });
    if (note && widthOf([shown, note]) + 3 <= edge.width)
      edge.line(0, [' ', note, ' '], { align: 'right', style: 'dim' });
  }

  private clicked({ x, y }: Point): boolean {
    const { lpos, own } = this;
    if (!lpos || !own.onClick) return false;
    return own.onClick(x - lpos.xi - this.ileft, y - lpos.yi - this.itop) !== false;
  }
}

/** Gives panes equal shares of their parent's width. Rounded percentages would leave gaps. */
export function sideBySide(panes: readonly Pane[], rows: Position = {}): void {
  panes.forEach((pane, index) => {
    const edge = (at: number): number => Math.ceil((at * pane.parent.width) / panes.length);
    pane.position = { ...rows, left: edge(index), width: edge(index + 1) - edge(index) };
  });
}
