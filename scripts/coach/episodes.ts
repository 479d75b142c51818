import { RESULTS } from '../../src/bots/master/chance';
import { measure, type Measures } from '../../src/bots/master/measures';
import type { ModelName } from '../../src/bots/master/model';
import { makeBot } from '../../src/bots/registry';
import { playOut, setupOfRun } from '../../src/bots/simulator/play';
import { SHIPPED } from '../../src/content/shipped';
import { BOT_NAMES, DUEL_FORMATS, type Setup } from '../../src/core/modes';
import { Random } from '../../src/core/random';
import { rulesetIdOf } from '../../src/core/rulesets';
import { startGame } from '../../src/game/game';
import type { Game } from '../../src/game/types';

/** One run, as the measures before each of its actions. */
export interface Episode {
  /** After a lapse the run is no longer the expert's, so its end says nothing of what came before. */
  steps: { measures: Measures; lapse: boolean }[];
  result: number;
}

/** Run `number` of a series. The classes, the wizards and the rungs of the ladder come in turn. */
export function setupFor(model: ModelName, series: string, number: number): Setup {
  const random = Random.stream(`${series}-${number}`, 'setup');
  const hero = (name: string) => ({ name, stats: null });
  const setups: Record<ModelName, Setup> = {
    standard: {
      mode: 'descent',
      seed: series,
      name: 'Ada',
      ruleset: 'standard',
      difficulty: (number * 5) % (SHIPPED.standard.ladder.length + 1),
    },
    classic: { mode: 'descent', seed: series, name: 'Ada' },
    campaign: { mode: 'campaign', seed: series },
    duel: {
      mode: 'duel',
      seed: series,
      format: random.pick(DUEL_FORMATS),
      heroes: [hero('A'), hero('B')],
      opponent: random.pick(BOT_NAMES),
    },
  };
  return setupOfRun(setups[model], number, SHIPPED[rulesetIdOf(setups[model])]);
}

export const gameOf = (setup: Setup): Game => startGame(setup, SHIPPED[rulesetIdOf(setup)]);

/** For each run, one of these is the chance in a thousand that a lapse begins at a step. */
const LAPSE_RATES: Record<ModelName, number[]> = {
  standard: [0, 0, 4, 12],
  classic: [0, 0, 4, 12],
  campaign: [0, 0, 30, 100],
  duel: [0, 100],
};
/** In some runs `naive` plays the opening, of up to so many steps, and leaves a beginner's position. */
const NAIVE_OPENINGS: Record<ModelName, { percent: number; steps: number }> = {
  standard: { percent: 20, steps: 100 },
  classic: { percent: 30, steps: 150 },
  campaign: { percent: 70, steps: 90 },
  duel: { percent: 0, steps: 0 },
};
const LAPSE_GOES_ON_PERCENT = 70;

/** The expert plays, but a weaker bot now and then takes over, to lead it where a person might. */
export function playEpisode(model: ModelName, setup: Setup): Episode {
  const game = gameOf(setup);
  const random = Random.stream(setup.seed, 'lapses');
  const [careless, naive, expert] = BOT_NAMES.map((name) => makeBot(setup.mode, name, setup));
  const rate = random.pick(LAPSE_RATES[model]);
  const openings = NAIVE_OPENINGS[model];
  const opening = random.chance(openings.percent) ? random.between(1, openings.steps) : 0;
  const steps: Episode['steps'] = [];
  let player = expert;
  const { outcome } = playOut(game, () => {
    if (steps.length < opening) player = naive;
    else if (player === expert || !random.chance(LAPSE_GOES_ON_PERCENT))
      player = random.between(1, 1000) <= rate ? random.pick([careless, naive]) : expert;
    steps.push({ measures: measure(game.position()), lapse: player !== expert });
    return player(game);
  });
  return { steps, result: RESULTS[outcome ?? 'lost'] };
}
