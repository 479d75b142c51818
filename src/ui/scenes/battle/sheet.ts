import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { unitName } from '../../text/names';
import { sheetOf } from '../../text/sheets';
import { span, TextBox, type Pane, type Text } from '../../widgets';

/** A panel that describes one unit, and scrolls. */
export class Sheet extends TextBox {
  private describing: string | undefined;

  constructor(
    parent: Pane,
    private readonly subject: () => [view: Shown<BattleView>, id: string],
    onClick: () => void,
  ) {
    const label = (): Text => span(unitName(...subject()), 'heading');
    super({ parent, border: 'line', label, onClick }, () => sheetOf(...subject()));
  }

  protected override arrange(): void {
    const [, id] = this.subject();
    if (id !== this.describing) this.resetScroll();
    this.describing = id;
  }
}
