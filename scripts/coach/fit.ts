import type { Measures } from '../../src/bots/master/measures';
import { hurdlesOf, logistic, type Weights } from '../../src/bots/master/model';
import { Random } from '../../src/core/random';
import type { Episode } from './episodes';

/*
 * Temporal-difference learning, as TD-Gammon had it. A position's target is a blend of the forecasts
 * that followed it, and in the end of the result. That is far less noisy than the result alone. Each
 * hurdle learns from its own outcome, among the runs that cleared the hurdles before it.
 */

/** How much of a target is handed on from the next step's target, and not from its forecast. */
const LAMBDA = 0.97;
const EPOCHS = 30;
const BATCH = 256;
const RATE = 0.03;
/** Pulls each weight towards its prior, as hard as so many positions would. */
const RIDGE = 40;

/** What helps keeps this share of its prior at the least, so that no search is indifferent to it. */
const LEAST_SHARE = 0.4;

/** A position's hurdles, each as the indexes and the values of its features. */
type Row = { span: string | undefined; indexes: Int32Array; values: Float32Array }[];

interface Parameter {
  hurdle: string;
  feature: string;
  helps: boolean;
  index: number;
}

function rowOf(measures: Measures, parameters: Map<string, Parameter>): Row {
  return hurdlesOf(measures).map(({ name: hurdle, span, helps, context }) => {
    const features = Object.entries({ ...helps, ...context }).filter(([, value]) => value !== 0);
    const indexes = features.map(([feature]) => {
      const key = `${hurdle} ${feature}`;
      const known = parameters.get(key);
      if (known) return known.index;
      parameters.set(key, { hurdle, feature, helps: feature in helps, index: parameters.size });
      return parameters.size - 1;
    });
    return {
      span,
      indexes: Int32Array.from(indexes),
      values: Float32Array.from(features, ([, value]) => value),
    };
  });
}

function chancesOf(row: Row, weights: Float64Array): number[] {
  return row.map(({ indexes, values }) => {
    let score = 0;
    for (let at = 0; at < indexes.length; at++) score += weights[indexes[at]] * values[at];
    return logistic(score);
  });
}

/** For each hurdle, the chance to clear it and all those before it. */
function cumulative(chances: number[]): number[] {
  let soFar = 1;
  return chances.map((chance) => (soFar *= chance));
}

/** Adds the gradient of each hurdle's cross-entropy. `targets` are cumulative. */
function addGradient(row: Row, targets: number[], weights: Float64Array, gradient: Float64Array) {
  const chances = chancesOf(row, weights);
  row.forEach(({ indexes, values }, hurdle) => {
    const error = chances[hurdle] * (targets[hurdle - 1] ?? 1) - targets[hurdle];
    for (let at = 0; at < indexes.length; at++) gradient[indexes[at]] += error * values[at];
  });
}

interface Lesson {
  lapse: boolean;
  row: Row;
  targets: number[];
}

/** Goes back from a run's end, and gives each step the targets that the later ones hand on. */
function setTargets(steps: Lesson[], result: number, weights: Float64Array): void {
  let ahead: { row: Row; chances: number[] } | undefined;
  for (const step of steps.toReversed()) {
    const { row } = step;
    step.targets = row.map(({ span }, hurdle) => {
      if (!ahead) return result;
      if (hurdle === row.length - 1) return ahead.chances[ahead.chances.length - 1];
      return ahead.chances[ahead.row.findIndex((it) => it.span === span)] ?? 1;
    });
    const share = step.lapse ? 0 : LAMBDA;
    const chances = cumulative(chancesOf(row, weights)).map(
      (forecast, hurdle) => share * step.targets[hurdle] + (1 - share) * forecast,
    );
    ahead = { row, chances };
  }
}

/** `prior` is where the weights start, and what a small sample leaves them near. */
export function fit(episodes: Episode[], prior: Weights = {}): Weights {
  const parameters = new Map<string, Parameter>();
  const runs = episodes.map(({ steps, result }) => ({
    result,
    steps: steps.map(({ measures, lapse }): Lesson => ({
      lapse,
      row: rowOf(measures, parameters),
      targets: [],
    })),
  }));
  const all = [...parameters.values()];
  const start = Float64Array.from(all, ({ hurdle, feature }) => prior[hurdle]?.[feature] ?? 0);
  const weights = start.slice();
  const [gradient, momentum, scale] = [0, 1, 2].map(() => new Float64Array(all.length));
  const lessons = runs.flatMap(({ steps }) => steps.filter(({ lapse }) => !lapse));
  const random = Random.stream('fit', 'order');
  let updates = 0;

  /** One step of Adam. */
  function update(rate: number) {
    updates += 1;
    for (const { index, helps } of all) {
      const pull = (RIDGE * (weights[index] - start[index])) / lessons.length;
      const slope = gradient[index] / BATCH + pull;
      momentum[index] += 0.1 * (slope - momentum[index]);
      scale[index] += 0.001 * (slope * slope - scale[index]);
      const size = Math.sqrt(scale[index] / (1 - 0.999 ** updates)) + 1e-8;
      weights[index] -= (rate * momentum[index]) / size;
      if (helps) weights[index] = Math.max(start[index] * LEAST_SHARE, weights[index]);
    }
    gradient.fill(0);
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { steps, result } of runs) setTargets(steps, result, weights);
    random.shuffled(lessons).forEach(({ row, targets }, place) => {
      addGradient(row, targets, weights, gradient);
      if ((place + 1) % BATCH === 0) update(RATE * (1 - epoch / EPOCHS) ** 2);
    });
  }

  const learned: Weights = structuredClone(prior);
  for (const { hurdle, feature, index } of all)
    (learned[hurdle] ??= {})[feature] = Number(weights[index].toFixed(3));
  return learned;
}
