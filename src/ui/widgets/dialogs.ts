import { COMMANDS } from '../terminal/keys';
import { TextBox } from './list';
import { Menu, MENU_HINTS, widthOfItems, type MenuItem } from './menu';
import { Pane, type PaneOptions } from './pane';
import { Scene } from './scene';
import { wrap, type Text } from './text';
import type { Ui } from './ui';

const USUAL_WIDTH = 46;
const ABOUT = { width: 50, height: 2 };

interface PopupOptions extends Omit<PaneOptions, 'centred'> {
  /** The room that it wants inside its border and margin. */
  size: () => readonly [width: number, height: number];
  /** Esc or a click outside closes it, unless it needs an answer. */
  needsAnswer?: boolean;
}

/** A panel in the middle of the screen, over the faded scene that it was opened from. */
export class Popup extends Scene {
  override readonly seeThrough = true;
  readonly panel: Pane;

  constructor(ui: Ui, { size, needsAnswer, ...options }: PopupOptions) {
    const dismiss = (): void => (needsAnswer ? undefined : this.destroy());
    super({ screen: ui.screen, commands: { back: dismiss } });
    // It takes every click that misses the panel, and so none reaches the scene beneath.
    new Pane({ parent: this, paint: (canvas) => canvas.fade(), onClick: dismiss });
    const centred = (): [number, number] => {
      const [width, height] = size();
      return [width + 4, height + 2];
    };
    this.panel = new Pane({ parent: this, border: 'line', centred, ...options });
    this.setPanels(this.panel);
    ui.push(this);
  }
}

export interface Choice {
  title: Text;
  body?: Text;
  items: readonly MenuItem[];
  /** Shows under the menu the `about` of the item that the cursor is at. */
  explained?: boolean;
  selected?: number;
  needsAnswer?: boolean;
}

/** Opens a pop-up menu, which closes itself before the chosen item runs. */
export function choose(
  ui: Ui,
  { title, body, items, explained, selected = 0, needsAnswer }: Choice,
): void {
  const width = explained
    ? ABOUT.width
    : Math.max(body ? USUAL_WIDTH : 28, widthOfItems(items) + 7);
  const bottom = explained ? ABOUT.height + 1 : 0;
  const lines = (): Text[] =>
    body ? [...wrap(body, Math.min(width, ui.screen.width - 4)), ''] : [];
  const contexts = items.flatMap(({ command }) => (command ? COMMANDS[command].context : []));
  const popup: Popup = new Popup(ui, {
    label: title,
    size: () => [width, lines().length + items.length + bottom],
    needsAnswer,
    contexts: [...new Set(['menu' as const, ...contexts])],
    hints: { ...MENU_HINTS, back: !needsAnswer && 'close' },
    arrange: () =>
      (menu.position.height = Math.min(items.length, popup.panel.innerHeight - bottom)),
    paint(canvas) {
      canvas.head(canvas.height - menu.height).lines(lines());
      if (explained)
        canvas.foot(ABOUT.height).paragraph(menu.current?.about ?? '', { style: 'dim' });
    },
  });
  const closing = items.map((item) => ({
    ...item,
    choose: () => {
      popup.destroy();
      item.choose();
    },
  }));
  const menu: Menu = new Menu({ parent: popup.panel, bottom }, () => closing);
  menu.selected = selected;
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
