import { itemOf } from '../../content/items';
import { relicOf } from '../../content/relics';
import type { PartyView } from '../../game/views';
import type { Host } from '../host';
import { type Canvas, type PanelOptions, type Rect, type Text, inset, span } from '../toolkit';
import { itemMenu } from '../words/item-menu';
import { count, sentence } from '../words/phrases';
import { relicAbout } from '../words/rules';
import { type Page, browse } from './browser';
import { numberKey, take } from './entries';

const carried = ({ items }: PartyView): [string, number][] =>
  Object.entries(items).filter(([, held]) => held > 0);

function itemPages(host: Host, view: PartyView): Page[] {
  const flavours = new Map(carried(view).map(([id]) => [itemOf(id).name, itemOf(id).flavour]));
  const entries = itemMenu(host.frame).toSorted(
    (a, b) => Number(Boolean(a.disabled)) - Number(Boolean(b.disabled)),
  );
  return entries.map((entry, index) => ({
    label: entry.label,
    detail: entry.detail,
    disabled: entry.disabled,
    key: entry.disabled ? undefined : numberKey(index),
    text: [
      entry.label,
      entry.about ?? '',
      ...(entry.disabled ? [span(sentence(entry.disabled), 'warn')] : []),
      '',
      span(flavours.get(entry.name) ?? '', 'dim'),
    ],
    choose: () => take(host, entry),
  }));
}

function relicPages({ relics, depth }: PartyView): Page[] {
  return relics.map((id) => {
    const { name, flavour } = relicOf(id);
    const label = span(name, 'magic');
    return {
      label,
      detail: span('relic', 'dim'),
      text: [label, relicAbout(id, depth), '', span(flavour, 'dim')],
    };
  });
}

/** Items, revives and relics: what each does, and using those that can be used here. */
export function openPack(host: Host, view: PartyView): void {
  browse(host.ui, {
    title: 'Items and relics',
    note: `${view.gold} gold, ${count(view.revives, 'revive')}`,
    pages: [...itemPages(host, view), ...relicPages(view)],
    empty: 'You carry nothing yet.',
    verb: 'use',
    opener: 'items',
  });
}

export function drawPack(canvas: Canvas, rect: Rect, view: PartyView, panel: PanelOptions): void {
  const lines: Text[] = [
    ...carried(view).map(([id, held]) => [
      span(`${itemOf(id).glyph} ${itemOf(id).name}`, 'item'),
      held > 1 ? ` ×${held}` : '',
    ]),
    ...view.relics.map((id) => span(`${relicOf(id).glyph} ${relicOf(id).name}`, 'magic')),
  ];
  const more = lines.length - (rect.height - 2);
  const inside = inset(
    canvas.panel(rect, { ...panel, note: more > 0 ? `${more} more` : '' }),
    rect.width >= 30 ? 1 : 0,
  );
  canvas.lines(inside, lines.length > 0 ? lines : [span('Nothing yet.', 'dim')]);
}
