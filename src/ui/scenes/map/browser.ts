import { at } from '../../../core/lists';
import type { Command } from '../../terminal/keys';
import {
  Menu,
  Popup,
  span,
  TextBox,
  widthOf,
  widthOfItems,
  wrapAll,
  type Hints,
  type MenuItem,
  type Text,
  type Ui,
} from '../../widgets';

export interface Page extends Omit<MenuItem, 'choose'> {
  /** Drawn as it is, above the text. */
  picture?: readonly Text[];
  /** Paragraphs. */
  text: readonly Text[];
  /** Without it, the page is only to be read. */
  choose?: () => void;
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
  /** The page that it opens at. */
  selected?: number;
}

const LEAST_PAGE_WIDTH = 36;
const BEST_PAGE_WIDTH = 60;
const HINTS: Hints = { vertical: 'move', horizontal: 'scroll the page', back: 'close' };

/** Opens a list, with the chosen line's page beside it. */
export function browse(
  ui: Ui,
  { title, note = '', pages, empty, verb, opener, selected = 0 }: Catalogue,
): void {
  const close = (): void => popup.destroy();
  const listWidth = widthOfItems(pages) + 7;
  const width = (): number => Math.min(ui.screen.width - 4, listWidth + BEST_PAGE_WIDTH);
  const pageWidth = (): number => Math.max(LEAST_PAGE_WIDTH, width() - listWidth - 2);
  const heightOf = ({ picture = [], text }: Page): number =>
    picture.length + 1 + wrapAll(text, pageWidth() - 1).length;
  const common = { label: title, contexts: ['menu', 'picker', 'map'] } as const;
  if (pages.length === 0) {
    const notice: Popup = new Popup(ui, {
      ...common,
      size: () => [widthOf(empty), 1],
      paint: (canvas) => canvas.line(0, span(empty, 'dim')),
      commands: { [opener]: () => notice.destroy(), select: () => notice.destroy() },
      hints: { back: 'close' },
    });
    return;
  }

  const turn = (command: Command) => (): boolean => words.scrollBy({ command });
  const [back, on] = [turn('page-up'), turn('page-down')];
  const page = (): Page => at(pages, menu.selected);
  let shown = 0;
  const popup = new Popup(ui, {
    ...common,
    note,
    size: () => [width(), Math.max(6, pages.length, ...pages.map(heightOf))],
    commands: { [opener]: close, left: back, 'page-up': back, right: on, 'page-down': on },
    hints: () => ({ select: page().choose && !page().disabled && verb, ...HINTS }),
    arrange() {
      const { picture } = page();
      if (menu.selected !== shown) words.resetScroll();
      shown = menu.selected;
      menu.position.right = pageWidth() + 2;
      words.position = { right: 0, width: pageWidth(), top: picture ? picture.length + 1 : 0 };
    },
    paint(canvas) {
      const left = canvas.width - pageWidth();
      canvas.crop(left - 2, 0, 1).fill('│', 'border');
      canvas.crop(left, 0).lines(page().picture ?? [], { align: 'center' });
    },
  });
  const items = pages.map(({ choose, ...item }) => ({
    ...item,
    choose: () => {
      if (choose) close();
      choose?.();
    },
  }));
  // Where the list would be cut short, it does without its details, which the pages repeat.
  const bare = items.map((item) => ({ ...item, detail: undefined }));
  const menu: Menu = new Menu({ parent: popup.panel, left: 0 }, () =>
    listWidth + 2 + LEAST_PAGE_WIDTH <= width() ? items : bare,
  );
  menu.selected = selected;
  const words: TextBox = new TextBox({ parent: popup.panel }, () => page().text);
}
