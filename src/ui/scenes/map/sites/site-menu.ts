import type { Shown } from '../../../../game/shown';
import type { ShopView } from '../../../../game/views';
import { cardsOf, type Card } from '../../../text/cards';
import { itemRule, relicRule } from '../../../text/rules';
import { taleCards } from '../../../text/tales';
import {
  fit,
  Menu,
  span,
  widthOfItems,
  type Canvas,
  type MenuItem,
  type Pane,
  type Row,
} from '../../../widgets';
import { viewOf, type Host } from '../../host';
import { cardRows } from './card-list';
import { hasCards, type SiteView } from './scenery';

/** The cursor, the key, and the gaps on either side of the price. */
const MENU_MARGINS = 9;
/** With less, most rules would be cut off before they had said anything. */
const LEAST_WIDTH = 44;

/** Each ware's rule beside its price, where there is room, so that they can be compared. */
function withWareRules(
  rows: Row[],
  width: number,
  { ruleset, wares, depth }: Shown<ShopView>,
  items: readonly MenuItem[],
): Row[] {
  const column = widthOfItems(items) + MENU_MARGINS;
  return rows.map((row, index) => {
    const ware = wares[index];
    if (!ware || ware.sold || width - column < LEAST_WIDTH) return row;
    const rule = (ware.kind === 'item' ? itemRule : relicRule)(ruleset, ware.id, depth);
    return { ...row, text: [fit(row.text, column), span(rule, 'dim')] };
  });
}

export const siteOf = (host: Host): Shown<SiteView> =>
  viewOf(host.frame, 'draft', 'relic-choice', 'shop', 'camp', 'challenge', 'tale');

/** What a site offers. Cards and wares show their rules, so that they can be compared. */
export class SiteMenu extends Menu {
  constructor(
    parent: Pane,
    private readonly host: Host,
    items: () => MenuItem[],
  ) {
    super({ parent }, items);
  }

  protected override rows(canvas: Canvas): Row[] {
    const view = siteOf(this.host);
    if (view.scene === 'tale') return this.asCards(canvas, taleCards(view));
    if (hasCards(view)) return this.asCards(canvas, cardsOf(view));
    const rows = super.rows(canvas);
    return view.scene === 'shop' ? withWareRules(rows, canvas.width, view, this.items()) : rows;
  }

  private asCards(canvas: Canvas, cards: readonly Card[]): Row[] {
    const { selected } = this;
    const groups = cardRows(canvas, this.items(), cards, this.active ? selected : null);
    const rowsBefore = (index: number): number => groups.slice(0, index).flat().length;
    this.reveal(rowsBefore(selected), rowsBefore(selected + 1) - 1);
    return groups.flatMap((rows, index) =>
      rows.map((row) => (row.text ? { ...row, click: () => this.pick(index) } : row)),
    );
  }
}
