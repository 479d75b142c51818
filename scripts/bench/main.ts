/** `npm run bench [-- MEASURE...]`. docs/performance.md has the method. */
import { availableParallelism, cpus, loadavg } from 'node:os';
import { messageOf } from '../../src/storage/failure';
import { advice, review } from './coach';
import { type Figure, markdownTable } from './figures';
import { forks } from './forks';
import { longRun } from './long-run';
import { installPackages } from './peers';
import { stolenSeconds } from './processes';
import { buildRelease } from './release';
import { idle, launch } from './responses';
import { decisions, expertDescent } from './throughput';
import { memory, slowestKeys } from './whole-descent';

const MEASURES = new Map<string, () => Figure[] | Promise<Figure[]>>([
  ['launch', launch],
  ['p99', slowestKeys],
  ['memory', memory],
  ['idle', idle],
  ['fork', forks],
  ['decisions', decisions],
  ['descent', expertDescent],
  ['long-run', longRun],
  ['review', review],
  ['advice', advice],
]);

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const known = [...MEASURES.keys()];
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = asked.find((name) => !MEASURES.has(name));
if (unknown) refuse(`"${unknown}" is not a measure. Choose from: ${known.join(', ')}.`);
if (process.platform !== 'linux') refuse('The benchmark reads /proc. Run it on Linux.');

installPackages();
try {
  buildRelease();
} catch (error) {
  refuse(messageOf(error));
}
// Each scratch folder is removed by a listener of its own, and Ctrl-C must reach them.
process.setMaxListeners(0).on('SIGINT', () => process.exit(130));

const [load = 0] = loadavg();
const figures: Figure[] = [];
let failed = false;
for (const [name, measure] of MEASURES) {
  if (!asked.includes(name)) continue;
  const [began, stolenBefore] = [performance.now(), stolenSeconds()];
  try {
    figures.push(...(await measure()));
    const seconds = Math.round((performance.now() - began) / 1000);
    const stolen = (stolenSeconds() - stolenBefore).toFixed(1);
    console.error(`${name}: measured in ${seconds} s, with ${stolen} s stolen by the host`);
  } catch (error) {
    console.error(`${name}: not measured. ${messageOf(error)}`);
    failed = true;
  }
}

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`;
console.log(`${markdownTable(figures)}\n\n${machine}, load ${load.toFixed(1)} at the start.`);
// A measure that failed may have left a program on its terminal, which this hangs up.
process.exit(failed ? 1 : 0);
