import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { type Pane, type Text, TextBox, span } from '../../widgets';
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
export class Sheet extends TextBox {
  private describing: string | undefined;

  constructor(
    parent: Pane,
    private readonly subject: () => [view: Shown<BattleView>, id: string],
    onClick: () => void,
  ) {
    const label = (): Text => span(unitName(...subject()), 'heading');
    super({ parent, border: 'line', label, onClick }, () => factsOf(...subject()));
  }

  protected override arrange(): void {
    const [, id] = this.subject();
    if (id !== this.describing) this.resetScroll();
    this.describing = id;
  }
}
