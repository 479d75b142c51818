import type { Command } from '../../terminal/keys';
import {
  type Canvas,
  type KeyHint,
  Menu,
  type MenuItem,
  type Rect,
  type Scene,
  Scroller,
  type Text,
  type Ui,
  clamp,
  columns,
  inset,
  rows,
  span,
  widthOf,
  wrap,
} from '../../widgets';

export interface Page extends Omit<MenuItem, 'choose'> {
  /** Drawn as it is, above the text. */
  picture?: readonly Text[];
  /** Paragraphs. */
  text: readonly Text[];
  /** Without it, the page is only to be read. */
  choose?: (() => void) | undefined;
}

export interface Catalogue {
  title: Text;
  note?: Text;
  pages: readonly Page[];
  /** What to say when there are no pages. */
  empty: string;
  /** What choosing a page does, for the bottom line. */
  verb?: string;
  /** The command that opened it, which closes it too. */
  opener: Command;
}

const LEAST_PAGE_WIDTH = 36;
const BEST_PAGE_WIDTH = 60;

function drawPage(
  canvas: Canvas,
  rect: Rect,
  { picture = [], text }: Page,
  scroller: Scroller,
): void {
  const [top, words] = rows(rect, [picture.length > 0 ? picture.length + 1 : 0, '*']);
  canvas.lines(top, picture, { align: 'center' });
  scroller.draw(
    canvas,
    words,
    text.flatMap((paragraph) => wrap(paragraph, words.width - 1)),
  );
}

/** Opens a list, with the chosen line's page beside it. */
export function browse(ui: Ui, { title, note = '', pages, empty, verb, opener }: Catalogue): void {
  const scroller = new Scroller();
  const items = pages.map((page) => ({
    ...page,
    page,
    choose: () => {
      if (page.choose) ui.close(scene);
      page.choose?.();
    },
  }));
  const menu = new Menu(() => items);
  const widest = (part: (page: Page) => Text): number =>
    Math.max(0, ...pages.map((page) => widthOf(part(page))));
  const listWidth =
    widest(({ label }) => label) + widest((page) => page.disabled ?? page.detail ?? '') + 7;
  let shown = 0;

  const scene: Scene = {
    popup: true,
    contexts: ['menu', 'picker', 'map'],
    draw(canvas, area) {
      canvas.onClick(area, () => ui.close(scene));
      if (!menu.current)
        return canvas.line(canvas.dialog(area, widthOf(empty), 1, title), 0, span(empty, 'dim'));
      const width = Math.min(area.width - 4, listWidth + BEST_PAGE_WIDTH);
      const pageWidth = Math.max(LEAST_PAGE_WIDTH, width - listWidth - 2);
      const needed = pages.map(
        ({ picture = [], text }) =>
          picture.length + 1 + text.flatMap((it) => wrap(it, pageWidth - 1)).length,
      );
      const inside = canvas.dialog(
        area,
        width,
        clamp(Math.max(pages.length, ...needed), 6, area.height - 2),
        title,
      );
      canvas.line({ ...inside, y: inside.y - 1 }, 0, note && [' ', note, ' '], {
        align: 'right',
        style: 'dim',
      });
      canvas.onClick(inset(inside, -2, -1), () => undefined);
      const [list, rule, , page] = columns(inside, ['*', 1, 1, pageWidth]);
      if (menu.index !== shown) scroller.offset = 0;
      shown = menu.index;
      menu.draw(canvas, list);
      canvas.fill(rule, '│', 'border');
      drawPage(canvas, page, menu.current.page, scroller);
    },
    key(key) {
      const { command } = key;
      if (command === 'back' || command === opener || (command === 'select' && !menu.current))
        ui.close(scene);
      else if (command === 'page-up' || command === 'page-down') return scroller.key(key);
      else if (command === 'left' || command === 'right')
        return scroller.key({ ...key, command: command === 'left' ? 'page-up' : 'page-down' });
      else return menu.key(key);
      return true;
    },
    hints(): KeyHint[] {
      const { page, disabled } = menu.current ?? {};
      const usable: KeyHint[] = verb && page?.choose && !disabled ? [['select', verb]] : [];
      const moving: KeyHint[] = page
        ? [
            [['up', 'down'], 'move'],
            [['left', 'right'], 'scroll the page'],
          ]
        : [];
      return [...usable, ...moving, ['back', 'close']];
    },
  };
  ui.push(scene);
}
