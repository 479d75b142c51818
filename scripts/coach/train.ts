// Learns the coach's weights from the expert's runs, and writes src/bots/master/weights.json.
//   npm run coach:train -- [MODEL [RUNS]]
import { readFileSync, writeFileSync } from 'node:fs';
import { MODEL_NAMES, type ModelName, type Weights } from '../../src/bots/master/model';
import { cached } from './cache';
import { playEpisode, setupFor, type Episode } from './episodes';
import { fit } from './fit';
import { PRIORS } from './priors';

const FILE = 'src/bots/master/weights.json';
const RUNS: Record<ModelName, number> = { standard: 490, classic: 70, campaign: 1000, duel: 8000 };
/** So many runs are kept in one file. */
const BATCH = 7;

function episodesFor(model: ModelName, runs: number): Episode[] {
  const episodes: Episode[] = [];
  for (let first = 1; first <= runs; first += BATCH) {
    const length = Math.min(BATCH, runs - first + 1);
    const play = (_: unknown, index: number): Episode =>
      playEpisode(model, setupFor(model, 'train', first + index));
    process.stderr.write(`\r${model}: ${first - 1} of ${runs} `);
    const name = `train-${model}-${first}-${first + length - 1}`;
    episodes.push(...cached(name, () => Array.from({ length }, play)));
  }
  return episodes;
}

const [only, runs] = process.argv.slice(2);
if (only && !(only in RUNS)) throw new Error(`Name one of ${MODEL_NAMES.join(', ')}.`);
if (runs && !(Number.isInteger(Number(runs)) && Number(runs) > 0))
  throw new Error('The number of runs must be a whole number above 0.');

for (const model of MODEL_NAMES.filter((name) => !only || name === only)) {
  const learned = fit(episodesFor(model, Number(runs ?? RUNS[model])), PRIORS[model]);
  const weights: Record<ModelName, Weights> = JSON.parse(readFileSync(FILE, 'utf8'));
  writeFileSync(FILE, `${JSON.stringify({ ...weights, [model]: learned }, null, 2)}\n`);
}
