// Learns the coach's weights from the expert's runs, and writes src/bots/master/weights.json.
//   npm run coach:train -- [MODEL [RUNS]]
import { readFileSync, writeFileSync } from 'node:fs';
import { MODEL_NAMES, type ModelName, type Weights } from '../../src/bots/master/model';
import { cached } from './cache';
import { playEpisode, setupFor } from './episodes';
import { fit } from './fit';
import { PRIORS } from './priors';

const FILE = 'src/bots/master/weights.json';
const RUNS: Record<ModelName, number> = { standard: 350, classic: 100, campaign: 1000, duel: 8000 };
const CHUNKS = 50;

const [only, runs] = process.argv.slice(2);
if (only && !(only in RUNS)) throw new Error(`Name one of ${MODEL_NAMES.join(', ')}.`);

for (const model of MODEL_NAMES.filter((name) => !only || name === only)) {
  const size = Math.ceil(RUNS[model] / CHUNKS);
  const chunks = Math.ceil(Number(runs ?? RUNS[model]) / size);
  const episodes = Array.from({ length: chunks }, (_, chunk) => {
    const [first, last] = [chunk * size + 1, (chunk + 1) * size];
    console.error(`${model}: runs ${first} to ${last}`);
    return cached(`train-${model}-${first}-${last}`, () =>
      Array.from({ length: size }, (_, index) =>
        playEpisode(model, setupFor(model, 'train', first + index)),
      ),
    );
  }).flat();
  const weights: Record<ModelName, Weights> = JSON.parse(readFileSync(FILE, 'utf8'));
  weights[model] = fit(episodes, PRIORS[model]);
  writeFileSync(FILE, `${JSON.stringify(weights, null, 2)}\n`);
}
