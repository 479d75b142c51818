import type { Ruleset } from '../../content/ruleset';
import type { Action } from '../../core/actions';
import type { Slots } from '../../core/elements';
import type { Shown } from '../../game/shown';
import type { BattleView, WizardView } from '../../game/views';
import { bold, span, type Text } from '../widgets/text';
import { living, unitSpan } from './names';
import { percent, range } from './phrases';

const MOST_PIPS = 5;

export const BECOMES_REST = span('becomes a rest', 'warn');

/** The ids of the reactions that a wizard would set off by swapping in. */
export function reactionsOnEntry(view: Shown<BattleView>, { id, hp }: WizardView): string[] {
  const marks = hp > 0 ? living(view.monsters).map(({ mark }) => mark) : [];
  return [...new Set(marks.flatMap((mark) => view.ruleset.reactionBetween(mark, id) ?? []))];
}

/** "●●○": the casts that are left and those spent, round for level 2 and diamonds for level 3. */
export function castsText(ruleset: Ruleset, wizard: WizardView, slot: keyof Slots): Text {
  const left = wizard.slots[slot];
  const spent = Math.max(0, ruleset.wizards.slots[slot].casts - left);
  const [full, empty] = slot === 2 ? ['●', '○'] : ['◆', '◇'];
  if (left + spent > MOST_PIPS) return span(`${left}${full}`, wizard.id);
  return [span(full.repeat(left), wizard.id), span(empty.repeat(spent), 'dim')];
}

/** A sum of chances can miss zero by a rounding error. */
export const mayHappen = (chance = 0): boolean => percent(chance) !== '0%';

export const fallText = (chance: number): Text => bold(`falls ${percent(chance)}`, 'danger');

/** One line for each unit that the monsters' turn could hurt: as things stand, or after an action. */
export function riskText(view: Shown<BattleView>, action?: Action): Text[] {
  return view.odds
    .forecast(action)
    .filter(({ damage }) => damage.max > 0)
    .map(({ unit, damage, fallChance }) => [
      unitSpan(view, unit),
      ` takes ${range(damage)}`,
      mayHappen(fallChance) ? [', ', fallText(fallChance)] : '',
    ]);
}

/** The same as clauses of a wizard's own line in a menu. Anyone else is named only if they may fall. */
export function riskFor(view: Shown<BattleView>, wizard: string, action: Action): Text[] {
  return view.odds.forecast(action).flatMap(({ unit, damage, fallChance }): Text[] => {
    const name = unit === wizard ? '' : [unitSpan(view, unit), ' '];
    if (mayHappen(fallChance)) return [[name, fallText(fallChance)]];
    return unit === wizard && damage.max > 0 ? [`takes ${range(damage)}`] : [];
  });
}
