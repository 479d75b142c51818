import type { Shown } from '../../../../game/shown';
import type { ShopView } from '../../../../game/views';
import type { Entry } from '../../../menus/entry';
import { type Canvas, type Rect, columns, span, widthOf } from '../../../widgets';
import { itemRule, relicRule } from '../../../text/rules';

/** The cursor, the key, and the gaps on either side of the price. */
const MENU_MARGINS = 9;
/** With less, most rules would be cut off before they had said anything. */
const LEAST_WIDTH = 44;

/** Each ware's rule beside its price, where there is room, so that they can be compared. */
export function drawWareRules(
  canvas: Canvas,
  list: Rect,
  { ruleset, wares, depth }: Shown<ShopView>,
  entries: readonly Entry[],
  chosen: number | null,
): void {
  const names = Math.max(...entries.map(({ label }) => widthOf(label)));
  const prices = Math.max(...entries.map((it) => widthOf(it.disabled ?? it.detail ?? '')));
  const [, rules] = columns(list, [names + prices + MENU_MARGINS, '*']);
  if (rules.width < LEAST_WIDTH) return;
  wares.forEach(({ kind, id, sold }, row) => {
    if (sold) return;
    const rule = (kind === 'item' ? itemRule : relicRule)(ruleset, id, depth);
    canvas.line(rules, row, span(rule, 'dim'), { selected: row === chosen && canvas.active });
  });
}
