import type { Action } from '../../core/actions';
import type { Shown } from '../../game/shown';
import type { BattleView } from '../../game/views';
import { type Text, span } from '../widgets/text';
import { unitSpan } from './names';
import { percent, range } from './phrases';

export const BECOMES_REST = span('becomes a rest', 'warn');

/** Follows a figure that something not yet learned could change. */
export const UNCERTAIN = '?';

/** "2-12 kills 33%?". The action must be legal. Empty for one that deals no damage. */
export function oddsText(view: Shown<BattleView>, action: Action): Text {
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
