import { ELEMENTS } from '../../../core/elements';
import { battleTitle, promptOf } from '../../text/heading';
import { Pane, span } from '../../widgets';
import { viewOf, type Host } from '../host';
import type { ActionPanel } from './action-panel';
import { Arena } from './arena';
import { paintFigure } from './figure';
import { STILL } from './playback';
import { PORTRAIT_HEIGHT, PORTRAIT_WIDTH, wizardPortrait } from './portraits';

const WIDTH = 80;
const LOW = { height: 19, arena: 8 };
const TALL = { height: 26, arena: 14 };
const LIST_WIDTH = 42;
const STAND_WIDTH = PORTRAIT_WIDTH + 4;

/** The panel before a Campaign battle: the monsters, what is known of them, and whom to deploy. */
export function addBriefing(scene: Pane, host: Host, { orders, list }: ActionPanel): Pane {
  const size = (): typeof LOW => (scene.height >= TALL.height + 4 ? TALL : LOW);
  const parent: Pane = new Pane({
    parent: scene,
    border: 'line',
    padding: 0,
    centred: () => [WIDTH, size().height],
    onKey: (key) => orders.key(key),
    hints: { select: 'deploy', vertical: 'move' },
    arrange() {
      const view = viewOf(host.frame, 'battle');
      if (view.mode === 'campaign') parent.label = battleTitle(view);
      arena.position.height = size().arena;
      // The list of orders is the Actions panel's, which takes it back when the battle begins.
      if (list.parent !== parent) parent.append(list);
      const top = (size().arena + parent.innerHeight + 2 - ELEMENTS.length) >> 1;
      const left = (parent.innerWidth - STAND_WIDTH - LIST_WIDTH) >> 1;
      figure.position = { left, top, width: STAND_WIDTH, height: PORTRAIT_HEIGHT };
      list.position = { left: left + STAND_WIDTH, top, width: LIST_WIDTH, height: ELEMENTS.length };
      list.hidden = false;
    },
    paint(canvas) {
      const margined = canvas.middle(canvas.width - 2);
      const rule = margined.crop(0, size().arena + 1, Infinity, 1);
      rule.fill('─', 'border');
      rule.line(0, span(` ${promptOf(host.frame)} `, 'heading'), { align: 'center' });
      margined.foot(1).line(0, orders.current?.about ?? '', { style: 'dim', align: 'center' });
    },
  });
  const arena = new Arena(parent, () => ({ view: viewOf(host.frame, 'battle'), playback: STILL }));
  const figure = new Pane({
    parent,
    paint(canvas) {
      const action = orders.current?.action;
      if (action?.type === 'deploy')
        paintFigure(canvas, wizardPortrait(action.wizard), STILL.cue(action.wizard));
    },
  });
  return parent;
}
