import { at } from '../core/lists';
import type { BotName } from '../core/modes';
import { TACTICS } from '../systems/duel/tactics';
import type { BotMaker } from './bot';

/** Plays the first hero by the tactic that the Duel's opponent of the same name uses. */
export function duellist(name: BotName): BotMaker {
  return ({ random }) =>
    ({ view, actions, ruleset }) => {
      if (view.scene !== 'duel') throw new TypeError(`A duellist cannot play a ${view.scene}.`);
      const { round, format, heroes } = view;
      const choice = TACTICS[name](
        { ruleset, round, format, self: heroes[0], foe: heroes[1] },
        random,
      );
      return actions.find((action) => action.type === choice) ?? at(actions, 0);
    };
}
