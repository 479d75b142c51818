import type { Ruleset } from '../../content/ruleset';
import type { BotName, Setup } from '../../core/modes';
import { startGame } from '../../game/game';
import type { Frame, Game } from '../../game/types';
import type { Handicap, Bot } from '../bot';
import { makeBot } from '../registry';
import { addTally, emptyTally, RunCounter, type Tally } from './tally';

export interface Experiment {
  /** Its seed is the prefix of every run's seed. */
  setup: Setup;
  bot: BotName;
  without: Handicap | null;
}

/** The runs numbered from `first` to `last`, both included. */
export interface Batch {
  experiment: Experiment;
  first: number;
  last: number;
}

/** Far more than any real run takes, so reaching it means that the run is going in circles. */
const MOST_STEPS = 100_000;

/** Plays a game to its end, and shows `watch` each step. */
export function playOut(
  game: Game,
  bot: Bot,
  watch?: (before: Frame, after: Frame) => void,
): Frame {
  let frame = game.frame();
  while (frame.outcome === null) {
    if (frame.step >= MOST_STEPS) throw new Error(`It has not ended after ${MOST_STEPS} steps.`);
    const action = bot(game);
    const result = game.submit(action);
    if (!result.accepted) {
      throw new Error(`At step ${frame.step}, ${JSON.stringify(action)}: ${result.reason}`);
    }
    watch?.(frame, result.frame);
    frame = result.frame;
  }
  return frame;
}

export function playBatch({ experiment, first, last }: Batch, ruleset: Ruleset): Tally {
  const { setup, bot, without } = experiment;
  const tally = emptyTally();
  for (let run = first; run <= last; run++) {
    const seed = `${setup.seed.trim()}-${run}`;
    const counter = new RunCounter();
    try {
      const player = makeBot(setup.mode, bot, { seed, without });
      playOut(startGame({ ...setup, seed }, ruleset), player, (before, after) =>
        counter.step(before, after),
      );
    } catch (cause) {
      throw new Error(`The run with the seed "${seed}" failed. ${String(cause)}`, { cause });
    }
    addTally(tally, counter.tally);
  }
  return tally;
}
