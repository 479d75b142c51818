import { makeBot } from '../../src/bots/registry';
import type { Action } from '../../src/core/actions';
import type { BotName, Setup } from '../../src/core/modes';
import { Random } from '../../src/core/random';
import type { Frame } from '../../src/game/types';
import { openGame } from '../../test/golden/door';
import { featuresOf } from './features';

export interface Player {
  bot: BotName;
  /** How many actions in a hundred are random instead. */
  whims?: number;
  /** It gives up at the first chance from this step on. */
  quitsAt?: number;
}

export interface Played {
  name: string;
  setup: Setup;
  choices: number[];
  features: Set<string>;
}

const givesUp = ({ type }: Action) => type === 'forfeit' || type === 'abandon';

export function play(setup: Setup, { bot, whims = 0, quitsAt = Infinity }: Player): Played {
  const { mode, seed } = setup;
  const decide = makeBot(mode, bot, { seed });
  const random = Random.stream(seed, 'whim');

  function choose({ step, actions }: Frame): Action {
    if (step >= quitsAt && actions.some(givesUp)) return actions.find(givesUp);
    if (!random.chance(whims)) return decide(game);
    // The type is drawn first, so that one with a single action is tried as often as the others.
    const types = new Set(actions.filter((action) => !givesUp(action)).map(({ type }) => type));
    const type = random.pick([...types]);
    return random.pick(actions.filter((action) => action.type === type));
  }

  const game = openGame(setup);
  const played: Played = { name: seed, setup, choices: [], features: new Set() };
  while (game.frame().outcome === null) {
    const before = game.frame();
    const result = game.submit(choose(before));
    if (!result.accepted) throw new Error(`${seed}: ${result.reason}`);
    played.choices.push(before.actions.indexOf(result.action));
    for (const met of featuresOf(before, result.action, result.frame)) played.features.add(met);
  }
  return played;
}
