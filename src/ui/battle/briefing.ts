import { CAMPAIGN_BATTLES } from '../../content/campaign';
import type { Frame } from '../../game/types';
import type { CampaignView } from '../../game/views';
import { type Canvas, type Rect, centered, columns, inset, rows, span } from '../toolkit';
import { promptOf } from '../words/heading';
import { narrate } from '../words/narration';
import { drawArena } from './arena';
import { drawFigure } from './figure';
import type { Orders } from './orders';
import { AT_REST } from './playback';
import { PORTRAIT_WIDTH, wizardPortrait } from './portraits';

const WIDTH = 78;
const HEIGHT = 21;
const ARENA_HEIGHT = 10;

/** The pop-up before a Campaign battle: the monsters, what is known of them, and whom to deploy. */
export function drawBriefing(
  canvas: Canvas,
  area: Rect,
  { frame, view, orders }: { frame: Frame; view: CampaignView; orders: Orders },
): void {
  const box = centered(area, WIDTH, HEIGHT);
  const title = `Battle ${view.battle} of ${CAMPAIGN_BATTLES.length}`;
  canvas.onClick(area, () => undefined);
  const inside = canvas.panel(box, { title, focused: true });
  const [arena, news, prompt, choice] = rows(inside, [ARENA_HEIGHT, 2, 1, '*']);
  drawArena(canvas, arena, {
    view,
    target: undefined,
    playback: undefined,
    panel: { title: 'Monsters' },
  });

  const joining = narrate(frame, null).find(({ event }) => frame.events[event]?.type === 'joined');
  const newcomer = CAMPAIGN_BATTLES[view.battle - 1]?.joins;
  if (joining && newcomer) {
    const star = span(' ★ ', newcomer);
    canvas.line(news, 0, [star, joining.text, star], { align: 'center', style: 'heading' });
  }
  const [stand, list] = columns(choice, [PORTRAIT_WIDTH + 6, '*']);
  canvas.line({ ...prompt, x: list.x + 2, width: list.width - 2 }, 0, promptOf(frame), {
    style: 'heading',
  });
  const action = orders.current?.action;
  if (action?.type === 'deploy') {
    drawFigure(canvas, { ...stand, height: 4 }, wizardPortrait(action.wizard), AT_REST);
  }
  const [menu, about] = rows({ ...list, width: list.width - 1 }, [4, '*']);
  orders.list.draw(canvas, menu, true);
  canvas.paragraph(
    inset({ ...about, x: inside.x, width: inside.width }, 1),
    orders.current?.about ?? '',
    {
      style: 'dim',
      align: 'center',
    },
  );
}
