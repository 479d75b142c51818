import { ELEMENTS } from '../../../core/elements';
import type { Shown, ShownFrame } from '../../../game/shown';
import type { CampaignView } from '../../../game/views';
import { type Canvas, type Rect, centered, columns, inset, rows, span } from '../../widgets';
import { promptOf } from '../../text/heading';
import { drawArena } from './arena';
import { drawFigure } from './figure';
import type { Orders } from './orders';
import { AT_REST } from './playback';
import { PORTRAIT_HEIGHT, PORTRAIT_WIDTH, wizardPortrait } from './portraits';

const WIDTH = 80;
const LOW = { height: 19, arena: 8 };
const TALL = { height: 26, arena: 14 };
const LIST_WIDTH = 42;

/** The pop-up before a Campaign battle: the monsters, what is known of them, and whom to deploy. */
export function drawBriefing(
  canvas: Canvas,
  area: Rect,
  { frame, view, orders }: { frame: ShownFrame; view: Shown<CampaignView>; orders: Orders },
): void {
  const size = area.height >= TALL.height + 4 ? TALL : LOW;
  const title = `Battle ${view.battle} of ${view.ruleset.campaign.battles.length}`;
  const inside = canvas.panel(centered(area, WIDTH, size.height), { title, focused: true });
  const [arena, , rule, , choice, , about] = rows(inside, [
    size.arena,
    1,
    1,
    '*',
    ELEMENTS.length,
    '*',
    1,
  ]);
  drawArena(canvas, arena, { view, target: undefined, playback: undefined });
  canvas.fill(inset(rule, 1), '─', 'border');
  canvas.line(rule, 0, span(` ${promptOf(frame)} `, 'heading'), { align: 'center' });

  const stand = PORTRAIT_WIDTH + 4;
  const [left, list] = columns(centered(choice, stand + LIST_WIDTH, PORTRAIT_HEIGHT), [stand, '*']);
  const action = orders.current?.action;
  if (action?.type === 'deploy') drawFigure(canvas, left, wizardPortrait(action.wizard), AT_REST);
  orders.list.draw(canvas, list, true);
  canvas.line(inset(about, 1), 0, orders.current?.about ?? '', { style: 'dim', align: 'center' });
}
