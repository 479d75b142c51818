import { reactionOf } from '../../content/reactions';
import type { Action } from '../../core/actions';
import { forecast } from '../../game/forecast';
import { preview } from '../../game/odds';
import { risks } from '../../game/risks';
import type { BattleView } from '../../game/views';
import { type Text, span } from '../widgets/text';
import { unitSpan } from './names';
import { percent, range } from './phrases';

export const BECOMES_REST = span('becomes a rest', 'warn');

/** Follows a figure that something not yet learned could change. */
export const UNCERTAIN = '?';

/** "2-12 kills 33%?". Empty for an action that deals no damage. */
export function oddsText(view: BattleView, action: Action): Text {
  const odds = preview(view, action);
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
export function reactionName(view: BattleView, action: Action): string | null {
  const id = preview(view, action)?.reaction;
  return id ? reactionOf(id).name : null;
}

/** One line for each unit that the monsters' turn could hurt: as things stand, or after an action. */
export function riskText(view: BattleView, action?: Action): Text[] {
  return (action ? forecast(view, action) : risks(view))
    .filter(({ damage }) => damage.max > 0)
    .map(({ unit, damage, fallChance }) => [
      unitSpan(view, unit),
      ` takes ${range(damage)}`,
      fallChance > 0 ? span(`: falls ${percent(fallChance)}`, 'danger') : '',
    ]);
}

/** The same for one unit, short enough for a menu. */
export function riskFor(view: BattleView, unit: string, action: Action): Text {
  const risk = forecast(view, action).find((other) => other.unit === unit);
  if (!risk || risk.damage.max === 0) return '';
  if (risk.fallChance === 1) return span('will fall', 'danger');
  if (risk.fallChance > 0) return span(`falls ${percent(risk.fallChance)}`, 'danger');
  return `takes ${range(risk.damage)}`;
}
