import type { Ruleset } from '../../../content/ruleset';
import { statusesGiven } from '../../../content/needs';
import { statusText } from './statuses';

/** Whether the wizard who swaps in still has the turn. */
export const swapKeepsTurn = ({ wizards }: Ruleset): boolean =>
  wizards.afterSwap?.some((effect) => effect.do === 'encore') ?? false;

/** The statuses that every swap leaves on the newcomer. */
export const swapStatuses = ({ wizards }: Ruleset): string[] =>
  statusesGiven({ effects: wizards.afterSwap });

/** What a swap does where there are marks, from a small letter. */
export function swapRule(ruleset: Ruleset): string {
  const entrance = 'another wizard takes the field, and sets off every mark of another element.';
  if (!swapKeepsTurn(ruleset)) return entrance;
  const hindrances = swapStatuses(ruleset).map(
    (id) => `, but is ${ruleset.status(id).name}: ${statusText(ruleset, id, 1)}`,
  );
  return `${entrance} The newcomer still acts${hindrances.join('')}.`;
}
