import type { Ruleset } from '../../content/ruleset';
import type { Action } from '../../core/actions';
import type { Slots } from '../../core/elements';
import type { Shown } from '../../game/shown';
import type { BattleView, WizardView } from '../../game/views';
import { type Text, span } from '../widgets/text';
import { living, unitSpan } from './names';
import { percent, range } from './phrases';

const MOST_PIPS = 5;

export const BECOMES_REST = span('becomes a rest', 'warn');

/** Follows a figure that something not yet learned could change. */
export const UNCERTAIN = '?';

/** "2-12 kills 33%?". The action must be legal. Empty for one that deals no damage. */
export function oddsText(view: Shown, action: Action): Text {
  const odds = view.odds.preview(action);
  if (!odds) return '';
  if (odds.becomesRest) return BECOMES_REST;
  const kills = percent(odds.killChance);
  return [
    range(odds.damage),
    kills === '0%' ? '' : span(` kills ${kills}`, odds.killChance >= 0.5 ? 'good' : undefined),
    odds.uncertain ? span(UNCERTAIN, 'warn') : '',
  ];
}

/** The name of the reaction that an action would set off. */
export function reactionName(view: Shown<BattleView>, action: Action): string | null {
  const id = view.odds.preview(action)?.reactions[0];
  return id ? view.ruleset.reaction(id).name : null;
}

/** The ids of the reactions that a wizard would set off by swapping in. */
export function reactionsOnEntry(view: Shown<BattleView>, { id, hp }: WizardView): string[] {
  const marks = hp > 0 ? living(view.monsters).map(({ mark }) => mark) : [];
  return [...new Set(marks.flatMap((mark) => view.ruleset.reactionBetween(mark, id) ?? []))];
}

/** " ●●○": the casts that are left, and those spent. More than a row can hold are " ●×6". */
export function castsText(ruleset: Ruleset, { slots }: WizardView, slot: keyof Slots): Text {
  const [left, spent] = [slots[slot], Math.max(0, ruleset.wizards.slots[slot].casts - slots[slot])];
  const pips = '●'.repeat(left) + '○'.repeat(spent);
  return span(pips.length > MOST_PIPS ? ` ●×${left}` : ` ${pips}`, 'magic');
}

/** One line for each unit that the monsters' turn could hurt: as things stand, or after an action. */
export function riskText(view: Shown<BattleView>, action?: Action): Text[] {
  return view.odds
    .forecast(action)
    .filter(({ damage }) => damage.max > 0)
    .map(({ unit, damage, fallChance }) => [
      unitSpan(view, unit),
      ` takes ${range(damage)}`,
      fallChance > 0 ? span(`: falls ${percent(fallChance)}`, 'danger') : '',
    ]);
}

/** The same for one unit, short enough for a menu. */
export function riskFor(view: Shown<BattleView>, unit: string, action: Action): Text {
  const risk = view.odds.forecast(action).find((other) => other.unit === unit);
  if (!risk || risk.damage.max === 0) return '';
  if (risk.fallChance === 1) return span('will fall', 'danger');
  if (risk.fallChance > 0) return span(`falls ${percent(risk.fallChance)}`, 'danger');
  return `takes ${range(risk.damage)}`;
}
