// Checks the coach on seeds that it was not trained on. docs/coach.md says what each check must show.
//   npm run coach:check -- forecast [RUNS]
//   npm run coach:check -- reviews MODEL BOT [RUNS]
//   npm run coach:check -- planted [RUNS]
import { crc32 } from 'node:zlib';
import { PLAYER_NAMES, type PlayerName } from '../../src/bots/bot';
import { LEARNED, RESULTS, winChance } from '../../src/bots/master/chance';
import { MODEL_NAMES, type ModelName } from '../../src/bots/master/model';
import { makeBot, makeCoach } from '../../src/bots/registry';
import type { Study } from '../../src/bots/review/findings';
import {
  dearestMistakes,
  reviewFrom,
  type Judged,
  type Review,
} from '../../src/bots/review/review';
import { chanceNow, study } from '../../src/bots/review/study';
import { playOut } from '../../src/bots/simulator/play';
import { isSameAction } from '../../src/core/actions';
import { mean, sum, variance } from '../../src/core/lists';
import type { Setup } from '../../src/core/modes';
import { Random } from '../../src/core/random';
import { stageOf } from '../../src/game/stage';
import { BLUNDERS } from './blunders';
import { cached } from './cache';
import { gameOf, setupFor } from './episodes';

const SERIES = process.env.SERIES ?? 'report';
const PLANTED = 3;
/** Blunders are planted low on the ladder, and from steps up to this, so that most runs live to hold them. */
const PLANTING = { difficulty: 3, latest: 250 };

const points = (chance: number, digits = 1): string => (chance * 100).toFixed(digits);

const deviationOf = (values: number[]): number => Math.sqrt(variance(values));

const withError = (values: number[]): string =>
  `${points(mean(values))} ± ${points(deviationOf(values) / Math.sqrt(values.length))}`;

/** Each run's result is kept for as long as the weights stay, so a check can be extended later. */
function each<Result>(
  check: string,
  model: ModelName,
  runs: number,
  work: (setup: Setup) => Result,
): Result[] {
  const edition = crc32(JSON.stringify(LEARNED[model]));
  return Array.from({ length: runs }, (_, index) => {
    process.stderr.write(`\r${index} of ${runs} `);
    const name = [SERIES, check, model, edition, index + 1].join('-');
    return cached(name, () => work(setupFor(model, SERIES, index + 1)));
  });
}

/** Every position of the expert's runs, by its forecast. The positions of a run share one outcome. */
function forecast(runs: number): void {
  const played = each('forecast', 'standard', runs, (setup) => {
    const [game, expert] = [gameOf(setup), makeBot(setup.mode, 'expert', setup)];
    const chances: number[] = [];
    const { outcome } = playOut(game, () => {
      chances.push(winChance(game.position()));
      return expert(game);
    });
    return { chances, result: RESULTS[outcome ?? 'lost'] };
  });
  const fifths = [0, 1, 2, 3, 4].map((fifth) => {
    const parts = played
      .map(({ chances, result }) => {
        const within = chances.filter((it) => Math.min(4, Math.floor(it * 5)) === fifth);
        return { count: within.length, forecast: sum(within), won: result * within.length };
      })
      .filter(({ count }) => count > 0);
    const positions = sum(parts.map(({ count }) => count));
    const forecast = sum(parts.map((it) => it.forecast)) / positions;
    const won = sum(parts.map((it) => it.won)) / positions;
    const misses = parts.map((it) => it.won - it.forecast - (won - forecast) * it.count);
    return {
      runs: parts.length,
      positions,
      forecast: points(forecast),
      won: points(won),
      error: points(Math.hypot(...misses) / positions),
    };
  });
  console.table(fifths);
}

/** A run, with each step studied as a review does it. */
function reviewed(setup: Setup, name: PlayerName): Review {
  const [game, bot] = [gameOf(setup), makeBot(setup.mode, name, setup)];
  const coach = makeCoach(setup.mode);
  const studies: Study[] = [];
  playOut(game, () => {
    const action = bot(game);
    studies.push(study(game, action, coach));
    return action;
  });
  return reviewFrom({ studies, end: chanceNow(game), reasons: {} });
}

function reviews(model: ModelName, name: PlayerName, runs: number): void {
  const all = each(name, model, runs, (setup) => reviewed(setup, name));
  const decisions = all.flatMap(({ steps }) => steps.filter(({ area }) => area !== null));
  console.table({
    'runs that add up exactly': all.filter((it) => it.start + it.luck + it.skill === it.end).length,
    'mean luck': withError(all.map(({ luck }) => luck)),
    'mean skill': withError(all.map(({ skill }) => skill)),
    'deviation of skill': points(deviationOf(all.map(({ skill }) => skill))),
    decisions: decisions.length,
    'mean loss': points(mean(decisions.map(({ loss }) => loss)), 3),
    accuracy: points(mean(decisions.map(({ loss }) => Number(loss === 0)))),
  });
}

/** From each of three random steps on, the first kind of blunder that can be made is made. */
function plant(given: Setup): { kind: string; found: boolean }[] {
  const setup = { ...given, difficulty: PLANTING.difficulty };
  const [game, expert] = [gameOf(setup), makeBot(setup.mode, 'expert', setup)];
  const [coach, random] = [makeCoach(setup.mode), Random.stream(setup.seed, 'planting')];
  const due = Array.from({ length: PLANTED }, () => random.between(1, PLANTING.latest));
  const kinds = new Map<string, number>();
  const judged: Judged[] = [];
  playOut(game, () => {
    const { step } = game.frame();
    let action = expert(game);
    for (const [kind, blunder] of random.shuffled(Object.entries(BLUNDERS))) {
      const isDue = due.filter((it) => it <= step).length > kinds.size && !kinds.has(kind);
      const bad = isDue && blunder(game);
      if (!bad || isSameAction(bad, action)) continue;
      action = bad;
      kinds.set(kind, step);
      break;
    }
    judged.push({
      step,
      stage: stageOf(game.frame().view),
      second: false,
      ...coach.judge(game, action),
    });
    return action;
  });
  const turning = dearestMistakes(judged).map(({ step }) => step);
  return Array.from(kinds, ([kind, step]) => ({ kind, found: turning.includes(step) }));
}

function planted(runs: number): void {
  const all = each('planted', 'standard', runs, plant).flat();
  const rows = [...Object.keys(BLUNDERS), 'all'].map((kind) => {
    const some = all.filter((it) => kind === 'all' || it.kind === kind);
    return { kind, planted: some.length, found: some.filter(({ found }) => found).length };
  });
  console.table(rows);
}

const [check, ...rest] = process.argv.slice(2);
const model = MODEL_NAMES.find((name) => name === rest[0]);
const bot = PLAYER_NAMES.find((name) => name === rest[1]);
if (check === 'forecast') forecast(Number(rest[0] ?? 300));
else if (check === 'planted') planted(Number(rest[0] ?? 20));
else if (check === 'reviews' && model && bot) reviews(model, bot, Number(rest[2] ?? 20));
else throw new Error('Name a check: forecast, planted, or reviews with a model and a bot.');
