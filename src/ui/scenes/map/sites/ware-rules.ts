import type { Shown } from '../../../../game/shown';
import type { ShopView } from '../../../../game/views';
import { type Row, fit, span, widthOf } from '../../../widgets';
import type { Entry } from '../../../menus/entry';
import { itemRule, relicRule } from '../../../text/rules';

/** The cursor, the key, and the gaps on either side of the price. */
const MENU_MARGINS = 9;
/** With less, most rules would be cut off before they had said anything. */
const LEAST_WIDTH = 44;

/** Each ware's rule beside its price, where there is room, so that they can be compared. */
export function withWareRules(
  rows: Row[],
  width: number,
  { ruleset, wares, depth }: Shown<ShopView>,
  entries: readonly Entry[],
): Row[] {
  const names = Math.max(...entries.map(({ label }) => widthOf(label)));
  const prices = Math.max(...entries.map((it) => widthOf(it.disabled ?? it.detail ?? '')));
  const column = names + prices + MENU_MARGINS;
  return rows.map((row, index) => {
    const ware = wares[index];
    if (!ware || ware.sold || width - column < LEAST_WIDTH) return row;
    const rule = (ware.kind === 'item' ? itemRule : relicRule)(ruleset, ware.id, depth);
    return { ...row, text: [fit(row.text, column), span(rule, 'dim')] };
  });
}
