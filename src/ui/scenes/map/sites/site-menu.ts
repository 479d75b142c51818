import type { Shown } from '../../../../game/shown';
import type { RelicChoiceView, ShopView } from '../../../../game/views';
import { itemRule, relicAbout, relicRule } from '../../../text/rules';
import {
  bold,
  fit,
  Menu,
  span,
  widthOfItems,
  wrapAll,
  type Canvas,
  type MenuItem,
  type Pane,
  type Row,
  type Text,
} from '../../../widgets';
import { viewOf, type Host } from '../../host';
import type { SiteView } from './scenery';

const INDENT = '    ';
/** The cursor, the key, and the gaps on either side of the price. */
const MENU_MARGINS = 9;
/** With less, most rules would be cut off before they had said anything. */
const LEAST_WIDTH = 44;

/** Every rule shows at once, to be compared. Flavour and the meaning of terms come if there is room. */
function wordsFor(
  { ruleset, offer, depth }: Shown<RelicChoiceView>,
  canvas: Canvas,
  chosen: number | null,
): Text[][] {
  const flavour = (id: string): Text => span(ruleset.relic(id).flavour, 'dim');
  const versions: ((id: string, index: number) => Text[])[] = [
    (id) => [relicAbout(ruleset, id, depth), flavour(id)],
    (id) => [relicAbout(ruleset, id, depth)],
    (id, index) => [(index === chosen ? relicAbout : relicRule)(ruleset, id, depth)],
    (id) => [relicRule(ruleset, id, depth)],
  ];
  const wrapped = versions.map((version) =>
    offer.map((id, index) => wrapAll(version(id, index), canvas.width - INDENT.length)),
  );
  return (
    wrapped.find((cards) => cards.flat().length + 2 * cards.length - 1 <= canvas.height) ??
    wrapped.at(-1) ??
    []
  );
}

/** The rows of the menu at an altar: for each relic its name, its words and a gap. */
function relicRows(
  canvas: Canvas,
  view: Shown<RelicChoiceView>,
  chosen: number | null,
  pick: (index: number) => void,
): Row[] {
  const cards = wordsFor(view, canvas, chosen).flatMap((lines, index) => {
    const { name } = view.ruleset.relic(view.offer[index] ?? '');
    const selected = index === chosen;
    const title = [
      span(selected ? '▶ ' : '  ', 'accent'),
      span(`${index + 1} `, 'key'),
      bold(name, 'magic'),
    ];
    const click = (): void => pick(index);
    const words = lines.map((line) => ({ text: [INDENT, line], click }));
    return [{ text: '' }, { text: title, selected, click }, ...words];
  });
  return cards.slice(1);
}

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
  viewOf(host.frame, 'relic-choice', 'shop', 'camp', 'challenge');

/** What a site offers. Relics and wares show their rules, so that they can be compared. */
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
    if (view.scene === 'relic-choice')
      return relicRows(canvas, view, this.active ? this.selected : null, (it) => this.pick(it));
    const rows = super.rows(canvas);
    return view.scene === 'shop' ? withWareRules(rows, canvas.width, view, this.items()) : rows;
  }
}
