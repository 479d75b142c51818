import type { BotName } from '../../core/modes';
import { expertTactic } from './expert-tactic';
import type { Tactic } from './situation';

/** How a Duel's bots choose. They are rules, because the Descent's rival plays by one of them. */
export const TACTICS: Readonly<Record<BotName, Tactic>> = {
  random: (_, dice) => dice.pick(['attack', 'defend']),
  naive: () => 'attack',
  expert: expertTactic,
};
