import { type Shown, type ShownFrame, isMidTurn } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import {
  type Canvas,
  type PanelOptions,
  type Rect,
  type Text,
  inset,
  plainText,
  rowOf,
  rows,
  span,
  wrap,
} from '../../widgets';
import { promptOf } from '../../text/heading';
import { unitName, wizardSpan } from '../../text/names';
import { reactionName } from '../../text/odds';
import { aboutOf } from './notes';
import type { Orders } from './orders';

function promptFor(frame: ShownFrame, orders: Orders): Text {
  if (orders.picker) return plainText(orders.picker.label);
  const { wizard, casters } = orders;
  return wizard && casters.length > 1
    ? [wizardSpan(frame.view.ruleset, wizard), "'s move"]
    : promptOf(frame);
}

/** The Actions panel. Returns whether it had room to say what the highlighted action does. */
export function drawActions(
  canvas: Canvas,
  rect: Rect,
  turn: {
    frame: ShownFrame;
    view: Shown<BattleView>;
    orders: Orders;
    cursor: boolean;
    panel: PanelOptions;
  },
): boolean {
  const { frame, view, orders, cursor, panel } = turn;
  if (isMidTurn(frame)) {
    canvas.panel(rect, { ...panel, title: promptOf(frame) });
    return true;
  }
  const falling = view.phase === 'fall';
  const aimed = orders.picking ? undefined : orders.marked;
  const title = falling ? 'Who fights on?' : promptFor(frame, orders);
  const note = aimed && orders.targets.length > 1 ? `at ${unitName(view, aimed)}` : '';
  const inside = canvas.panel(rect, { ...panel, title, note });
  if (view.phase === 'over') return true;
  const [banner, body] = rows(inside, [falling ? 1 : 0, '*']);
  const alarm = span(` ${promptOf(frame)} `, { role: 'danger', bold: true, inverse: true });
  canvas.line(banner, 0, alarm, { align: 'center' });
  const [list, rest] = rows(body, [Math.min(body.height, orders.items.length), '*']);
  if (orders.picking && orders.items.length > list.height)
    orders.list.menu.draw(canvas, list, cursor);
  else orders.list.draw(canvas, list, cursor);

  if (!cursor || !orders.current) return true;
  const reaction = orders.current.action && reactionName(view, orders.current.action);
  if (reaction) {
    const edge = inset(rowOf(rect, rect.height - 1), 2);
    canvas.line(edge, 0, span(` sets off ${reaction} `, { role: 'magic', bold: true }), {
      align: 'right',
    });
  }
  const footer = inset(rest, 2);
  const about = wrap(aboutOf(orders.current), footer.width);
  if (about.length > footer.height) return false;
  canvas.lines(footer, about.length < footer.height ? ['', ...about] : about, { style: 'dim' });
  return true;
}
