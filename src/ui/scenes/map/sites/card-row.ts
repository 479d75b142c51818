import { menuOf } from '../../../menus/menu';
import { pickCommand } from '../../../terminal/keys';
import { Pane, Scene, span, type Canvas, type PaneOptions, type Text } from '../../../widgets';
import { addHeading } from '../../heading';
import type { Host } from '../../host';
import { addBackdrop } from '../../title/backdrop';
import { itemsOf } from '../entries';

/** A page with one card for each entry of the frame's menu, which the page has to place. */
export class CardRow extends Scene {
  readonly page: Pane;
  readonly cards: Pane[];

  constructor(
    host: Host,
    page: PaneOptions,
    labelOf: (index: number, key: Text) => Text,
    paintCard: (canvas: Canvas, index: number) => void,
  ) {
    const items = itemsOf(host, menuOf(host.frame));
    const [previous, next] = [() => this.focusNext(-1), () => this.focusNext(1)];
    super({
      screen: host.ui.screen,
      contexts: ['menu', 'picker'],
      commands: {
        left: previous,
        up: previous,
        right: next,
        down: next,
        ...Object.fromEntries(items.map(({ command, choose }) => [command, choose])),
      },
      hints: { select: 'choose', horizontal: 'move' },
    });
    addHeading(this, () => host);
    this.page = new Pane({ parent: addBackdrop(this), opaque: true, ...page });
    this.cards = items.map(({ choose }, index) => {
      const key = (): Text => span(host.ui.keys.label(pickCommand(index) ?? 'select'), 'key');
      const card: Pane = new Pane({
        parent: this.page,
        border: 'line',
        label: () => [card.focused ? span('▶ ', 'accent') : '', labelOf(index, key())],
        paint: (canvas) => paintCard(canvas, index),
        commands: { select: choose },
        onClick: choose,
      });
      return card;
    });
    // A game that is over, or only watched, may have no choice left to point at.
    const open = this.cards.filter((_, index) => !items[index]?.disabled);
    this.setPanels(...(open.length > 0 ? open : this.cards));
  }

  /** A page may hide the cards that it has no room for, and blessed would pass over those. */
  override focusNext(way: 1 | -1): boolean {
    for (const card of this.cards) card.hidden = false;
    return super.focusNext(way);
  }
}
