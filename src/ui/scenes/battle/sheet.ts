import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import {
  type Canvas,
  type PanelOptions,
  type Rect,
  Scroller,
  type Text,
  inset,
  span,
  wrap,
} from '../../widgets';
import { describeMonster } from '../../text/monsters';
import { unitName } from '../../text/names';
import { heroSheet, wizardSheet } from '../../text/sheets';

/** All there is to know about a monster, a wizard or the hero. */
function factsOf(view: Shown<BattleView>, id: string): Text[] {
  const monster = view.monsters.find((it) => it.id === id);
  if (monster) return describeMonster(view, monster);
  const wizard = view.wizards.find((it) => it.id === id);
  if (wizard) return wizardSheet(view, wizard);
  return view.mode === 'descent' ? heroSheet(view) : [];
}

/** A panel that describes one unit, and scrolls. */
export class Sheet {
  readonly scroller = new Scroller();
  private subject: string | undefined;

  draw(
    canvas: Canvas,
    rect: Rect,
    view: Shown<BattleView>,
    id: string,
    panel: PanelOptions = {},
  ): void {
    if (id !== this.subject) this.scroller.offset = 0;
    this.subject = id;
    const inside = inset(
      canvas.panel(rect, { title: span(unitName(view, id), 'heading'), ...panel }),
      1,
    );
    const lines = factsOf(view, id).flatMap((text) => wrap(text, inside.width - 1));
    this.scroller.draw(canvas, inside, lines);
  }
}
