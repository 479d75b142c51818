import { COMMANDS } from '../terminal/keys';
import { rows } from './layout';
import { Menu, type MenuItem } from './menu';
import type { Scene } from './scene';
import { Scroller } from './scroller';
import { type Text, widthOf, wrap } from './text';
import type { Ui } from './ui';

const USUAL_WIDTH = 46;

export interface Choice {
  title: Text;
  body?: Text;
  items: readonly MenuItem[];
  /** Esc closes it unless this is false. */
  cancellable?: boolean;
}

/** Opens a pop-up menu, which closes itself before the chosen item runs. */
export function choose(ui: Ui, { title, body, items, cancellable = true }: Choice): void {
  const closing = items.map((item) => ({
    ...item,
    choose: () => {
      ui.close(scene);
      item.choose();
    },
  }));
  const menu = new Menu(() => closing);
  const labels = Math.max(...items.map(({ label }) => widthOf(label)));
  const details = Math.max(...items.map((item) => widthOf(item.disabled ?? item.detail ?? '')));
  const contexts = items.flatMap(({ command }) => (command ? COMMANDS[command].context : []));
  const scene: Scene = {
    popup: true,
    contexts: [...new Set(['menu' as const, ...contexts])],
    draw(canvas, area) {
      const width = Math.min(
        area.width - 4,
        Math.max(body ? USUAL_WIDTH : 28, labels + details + 7),
      );
      const lines = body ? [...wrap(body, width), ''] : [];
      const inside = canvas.dialog(area, width, lines.length + items.length, title);
      const [top, list] = rows(inside, ['*', Math.min(items.length, inside.height)]);
      canvas.lines(top, lines);
      menu.draw(canvas, list);
    },
    key(key) {
      if (key.command !== 'back') return menu.key(key);
      if (cancellable) ui.close(scene);
      return true;
    },
    hints: () => [
      ['select', 'choose'],
      [['up', 'down'], 'move'],
      ...(cancellable ? ([['back', 'close']] as const) : []),
    ],
  };
  ui.push(scene);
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
  const scroller = new Scroller();
  const scene: Scene = {
    popup: true,
    draw(canvas, area) {
      const lines = wrap(body, Math.min(width, area.width - 4) - 1);
      canvas.onClick(area, () => ui.close(scene));
      scroller.draw(canvas, canvas.dialog(area, width, lines.length, title), lines);
    },
    key(key) {
      if (key.command !== 'select' && key.command !== 'back') return scroller.key(key);
      ui.close(scene);
      return true;
    },
    hints: () => [
      ['select', 'close'],
      [['up', 'down'], 'scroll'],
    ],
  };
  ui.push(scene);
}
