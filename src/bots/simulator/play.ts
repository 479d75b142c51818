import { join } from 'node:path';
import type { Ruleset, Rulesets } from '../../content/ruleset';
import { ELEMENTS } from '../../core/elements';
import { at } from '../../core/lists';
import type { Setup } from '../../core/modes';
import { rulesetIdOf } from '../../core/rulesets';
import { startGame } from '../../game/game';
import type { Frame, Game } from '../../game/types';
import { Failure } from '../../storage/failure';
import { RUN_EXTENSION } from '../../storage/journal/format';
import { startRun } from '../../storage/new-run';
import type { Bot, Habit, Handicap, PlayerName } from '../bot';
import { makeBot } from '../registry';
import { Recorder } from './records';
import { addTally, emptyTally, RunCounter, type Tally } from './tally';

export interface Experiment {
  /** Its seed is the prefix of every run's seed. */
  setup: Setup;
  bot: PlayerName;
  without: Handicap | null;
  habit?: Habit;
  /** The folder that each run is written to. */
  save?: string;
}

/** The runs numbered from `first` to `last`, both included. */
export interface Batch {
  experiment: Experiment;
  first: number;
  last: number;
}

/** Far more than any real run takes, so reaching it means that the run is going in circles. */
const MOST_STEPS = 100_000;

/** A mod can make a battle that nobody can win or lose. Its run is given up, at several times a usual length. */
export const MOST_MODDED_STEPS = 5000;

/** Wins are compared in pairs, so only so many runs are kept whole. */
const RECORDED_RUNS = 2000;

/** Plays a game to its end, and shows `watch` each step. */
export function playOut(
  game: Parameters<Bot>[0] & Pick<Game, 'submit'>,
  bot: Bot,
  watch?: (before: Frame, after: Frame) => void,
): Frame {
  let frame = game.frame();
  while (frame.outcome === null) {
    if (frame.step >= MOST_STEPS) throw new Error(`It has not ended after ${MOST_STEPS} steps.`);
    const isEndless = game.ruleset.mods.length > 0 && frame.step >= MOST_MODDED_STEPS;
    const action = isEndless ? { type: 'abandon' } : bot(game);
    const result = game.submit(action);
    if (!result.accepted) {
      throw new Error(`At step ${frame.step}, ${JSON.stringify(action)}: ${result.reason}`);
    }
    watch?.(frame, result.frame);
    frame = result.frame;
  }
  return frame;
}

/** What the experiment leaves open is taken in turn: the classes, and then the pairs of wizards. */
export function setupOfRun(setup: Setup, run: number, { classes, descent }: Ruleset): Setup {
  const seed = `${setup.seed.trim()}-${run}`;
  if (setup.mode !== 'descent' || !descent.builds) return { ...setup, seed };
  const ids = setup.class ? [setup.class] : Object.keys(classes);
  const pairs = ELEMENTS.flatMap((one, index) =>
    ELEMENTS.slice(index + 1).map((other) => [one, other]),
  );
  const wizards = setup.wizards ?? at(pairs, Math.floor((run - 1) / ids.length) % pairs.length);
  return { ...setup, seed, class: at(ids, (run - 1) % ids.length), wizards };
}

/** A game that writes itself to a file, as a person's does. */
function savedGame(file: string, setup: Setup, rulesets: Rulesets): Parameters<typeof playOut>[0] {
  const session = startRun(file, setup, rulesets);
  return {
    ...session.game,
    submit(action) {
      const submission = session.submit(action);
      if (session.saveProblem) throw new Failure(session.saveProblem);
      return submission;
    },
  };
}

export function playBatch({ experiment, first, last }: Batch, rulesets: Rulesets): Tally {
  const { bot, without, habit, save } = experiment;
  const ruleset = rulesets[rulesetIdOf(experiment.setup)];
  const tally = emptyTally();
  for (let run = first; run <= last; run++) {
    const setup = setupOfRun(experiment.setup, run, ruleset);
    const { mode, seed } = setup;
    const [counter, recorder] = [new RunCounter(), new Recorder()];
    try {
      const file = save && join(save, `${mode}-${run}${RUN_EXTENSION}`);
      const game = file ? savedGame(file, setup, rulesets) : startGame(setup, ruleset);
      const end = playOut(game, makeBot(mode, bot, { seed, without, habit }), (before, after) => {
        counter.step(before, after);
        recorder.step(before, after);
      });
      if (run <= RECORDED_RUNS) tally.records.push(...recorder.finish(run, end));
    } catch (cause) {
      if (cause instanceof Failure) throw cause;
      throw new Error(`The run with the seed "${seed}" failed. ${String(cause)}`, { cause });
    }
    addTally(tally, counter.tally);
  }
  return tally;
}
