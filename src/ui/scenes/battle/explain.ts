import { at } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import type { Entry } from '../../menus/entry';
import { explanationsOf } from '../../text/explanation';
import { shortName } from '../../text/names';
import { fitting, Menu, Popup, TextBox, type Text, type Ui } from '../../widgets';

const LIST_WIDTH = 24;
const WIDEST = 110;

/** Opens a pop-up on which everything in a battle can be asked about, starting at `first`. */
export function explain(
  ui: Ui,
  view: Shown<BattleView>,
  entries: readonly Entry[],
  first?: string,
): void {
  const topics = explanationsOf(view, entries);
  const close = (): void => popup.destroy();
  const popup: Popup = new Popup(ui, {
    label: 'Explain',
    size: () => [WIDEST, Math.max(topics.length, 24)],
    contexts: ['fight', 'menu'],
    commands: {
      explain: close,
      select: close,
      left: () => text.scrollBy({ command: 'page-up' }),
      right: () => text.scrollBy({ command: 'page-down' }),
    },
    hints: { vertical: 'topic', horizontal: 'scroll', compendium: 'compendium', back: 'close' },
    arrange() {
      if (shown.index === list.selected) return;
      shown = { index: list.selected, lines: at(topics, list.selected).lines() };
      text.resetScroll();
    },
  });
  let shown = { index: -1, lines: [] as Text[] };
  const list = new Menu({ parent: popup.panel, width: LIST_WIDTH }, () =>
    topics.map(({ title }) => ({
      label: fitting(LIST_WIDTH - 3, title, shortName(title)),
      choose: () => undefined,
    })),
  );
  const text = new TextBox({ parent: popup.panel, left: LIST_WIDTH + 1 }, () => shown.lines);
  list.selected = Math.max(
    0,
    topics.findIndex(({ id }) => id === first),
  );
}
