import { COMMANDS } from '../terminal/keys';
import { TextBox } from './list';
import { MENU_HINTS, Menu, type MenuItem } from './menu';
import { Pane, type PaneOptions } from './pane';
import { Scene } from './scene';
import { type Text, widthOf, wrap } from './text';
import type { Ui } from './ui';

const USUAL_WIDTH = 46;

interface PopupOptions extends Omit<PaneOptions, 'centred'> {
  /** The room that it wants inside its border and margin. */
  size: () => readonly [width: number, height: number];
  /** What closes it besides its own keys. The default is Esc, or a click outside it. */
  closedBy?: 'escape' | 'nothing';
}

/** A panel in the middle of the screen, over the faded scene that it was opened from. */
export class Popup extends Scene {
  override readonly seeThrough = true;
  readonly panel: Pane;

  constructor(ui: Ui, { size, closedBy, ...options }: PopupOptions) {
    const { screen } = ui;
    super({ screen, commands: { back: () => void (closedBy === 'nothing' || this.destroy()) } });
    // It takes every click that misses the panel, and so none reaches the scene beneath.
    const onClick = (): unknown => closedBy === undefined && this.destroy();
    new Pane({ parent: this, paint: (canvas) => canvas.fade(), onClick });
    const centred = (): [number, number] => {
      const [width, height] = size();
      return [width + 4, height + 2];
    };
    this.panel = new Pane({ parent: this, border: 'line', centred, ...options });
    this.setPanels(this.panel);
    ui.push(this);
  }

  /** The items, each closing the pop-up before it runs. */
  closing<Item extends MenuItem>(items: readonly Item[]): Item[] {
    return items.map((item) => ({
      ...item,
      choose: () => {
        this.destroy();
        item.choose();
      },
    }));
  }
}

export interface Choice {
  title: Text;
  body?: Text;
  items: readonly MenuItem[];
  /** Esc closes it unless this is false. */
  cancellable?: boolean;
}

/** Opens a pop-up menu, which closes itself before the chosen item runs. */
export function choose(ui: Ui, { title, body, items, cancellable = true }: Choice): void {
  const labels = Math.max(...items.map(({ label }) => widthOf(label)));
  const details = Math.max(...items.map((item) => widthOf(item.disabled ?? item.detail ?? '')));
  const wanted = Math.max(body ? USUAL_WIDTH : 28, labels + details + 7);
  const lines = (): Text[] =>
    body ? [...wrap(body, Math.min(wanted, ui.screen.width - 4)), ''] : [];
  const contexts = items.flatMap(({ command }) => (command ? COMMANDS[command].context : []));
  const popup = new Popup(ui, {
    label: title,
    size: () => [wanted, lines().length + items.length],
    closedBy: cancellable ? 'escape' : 'nothing',
    contexts: [...new Set(['menu' as const, ...contexts])],
    hints: { ...MENU_HINTS, back: cancellable && 'close' },
    arrange: () => (menu.position.height = Math.min(items.length, popup.panel.innerHeight)),
  });
  const parent: Pane = popup.panel;
  new Pane({ parent, top: 0, bottom: items.length, paint: (canvas) => canvas.lines(lines()) });
  const menu: Menu = new Menu({ parent, bottom: 0 }, () => popup.closing(items));
}

/** Asks before something that cannot be undone. Enter alone answers no. */
export function confirm(ui: Ui, title: Text, body: Text, yes: string, onYes: () => void): void {
  const items: MenuItem[] = [
    { label: 'No, go back', command: 'no', choose: () => undefined },
    { label: yes, command: 'yes', choose: onYes },
  ];
  choose(ui, { title, body, items });
}

/** Opens a pop-up to read, which scrolls if it is long. */
export function inform(ui: Ui, title: Text, body: Text, width = USUAL_WIDTH + 14): void {
  const close = (): void => popup.destroy();
  const popup = new Popup(ui, {
    label: title,
    size: () => [width, wrap(body, Math.min(width, ui.screen.width - 4) - 1).length],
    commands: { select: close },
    hints: { select: 'close', vertical: 'scroll' },
  });
  new TextBox({ parent: popup.panel, onClick: close }, () => [body]);
}
