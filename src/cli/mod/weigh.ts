import { on, once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, workerData, type MessagePort, type Worker } from 'node:worker_threads';
import { comparisonsOf, type Arm, type Comparison } from '../../bots/mods/comparisons';
import { pairedDifference, winsRun } from '../../bots/mods/pairs';
import { applyMods } from '../../mods/apply';
import type { Mod } from '../../mods/format';
import { loadMods } from '../../storage/mods/load';
import { cleanSeed } from '../../storage/seeds';
import { safeJson } from '../../storage/text';
import { count, percent } from '../../ui/text/phrases';
import { startWorker } from '../workers';
import { BASE, say, thingsCalled } from './shared';

export interface WeighFlags {
  runs: number;
  seed: string;
  threads?: number;
  json?: boolean;
}

type Job = [arm: string, seed: string, run: number];

interface Weight {
  /** As in `relics.newt-skin`, or `mod` for all of it. */
  id: string;
  how: string;
  wins?: { with: number; without: number };
  difference?: number;
  interval?: [number, number];
}

const armsOf = (comparisons: readonly Comparison[]): Map<string, Arm> =>
  new Map(comparisons.flatMap(({ arms }) => arms ?? []).map((arm) => [arm.key, arm]));

/** A thread is given the mods themselves, so it does not matter if their files change meanwhile. */
async function serve(port: MessagePort, mods: Mod[]): Promise<void> {
  const arms = armsOf(comparisonsOf(BASE, applyMods(BASE, mods)));
  for await (const [[key, seed, run]] of on(port, 'message') as AsyncIterable<[Job]>) {
    const arm = arms.get(key);
    port.postMessage(arm && winsRun(arm, seed, run));
  }
}

/** A row can take minutes, so a terminal is shown that the work goes on. */
function showProgress(words: string): void {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write(`\r\x1b[K${words}`);
}

async function playArm(
  workers: readonly Worker[],
  { key }: Arm,
  { runs, seed }: WeighFlags,
): Promise<boolean[]> {
  const wins: boolean[] = [];
  let [handedOut, done] = [0, 0];
  async function keepBusy(worker: Worker): Promise<void> {
    while (handedOut < runs) {
      const run = ++handedOut;
      worker.postMessage([key, cleanSeed(seed), run] satisfies Job);
      [wins[run - 1]] = await once(worker, 'message');
      showProgress(`${++done} of ${runs} runs`);
    }
  }
  await Promise.all(workers.map(keepBusy));
  showProgress('');
  return wins;
}

const row = (id: string, how: string, ...figures: string[]): string =>
  `${id.padEnd(29)} ${how.padEnd(18)} ${figures.map((it, column) => it.padStart([4, 7, 6, 11][column] ?? 0)).join(' ')}`;

function rowOf({ id, how, wins, difference = 0, interval = [0, 0] }: Weight, runs: number): string {
  if (!wins) return row(id, `weighed ${how}`);
  const points = (share: number): string =>
    `${share >= 0.005 ? '+' : ''}${Math.round(share * 100)}`;
  return row(
    id,
    how,
    percent(wins.with / runs),
    percent(wins.without / runs),
    points(difference),
    interval.map(points).join(' to '),
  );
}

export async function weigh(path: string, ids: string[], flags: WeighFlags): Promise<void> {
  if (parentPort) return serve(parentPort, workerData);
  const { runs, json } = flags;
  const modded = loadMods(BASE, [path]);
  const all = comparisonsOf(BASE, modded);
  const changes = all.flatMap(({ change }) => change ?? []);
  const named = ids.flatMap((id) =>
    thingsCalled(id, changes, '"battlecode mod check" lists them.'),
  );
  const wanted =
    ids.length > 0 ? all.filter(({ change }) => change && named.includes(change)) : all;
  process.stderr.write(
    `The expert plays ${armsOf(wanted).size * runs} Descents. Give ids, or fewer --runs, for a quicker answer.\n`,
  );
  if (!json)
    say(
      `Wins on the same ${count(runs, 'seed')}, and the change in points with its 95% interval:`,
      '',
      row('', '', 'With', 'Without', 'Change', 'Interval'),
    );

  const workers = Array.from(
    { length: Math.min(runs, flags.threads ?? availableParallelism()) },
    () => startWorker(modded.mods),
  );
  const played = new Map<string, boolean[]>();
  async function winsOf(arm: Arm): Promise<boolean[]> {
    const wins = played.get(arm.key) ?? (await playArm(workers, arm, flags));
    played.set(arm.key, wins);
    return wins;
  }
  const weights: Weight[] = [];
  try {
    for (const { change, how, arms } of wanted) {
      const weight: Weight = { id: change ? `${change.kind}.${change.id}` : 'mod', how };
      if (arms) {
        const [first, second] = [await winsOf(arms[0]), await winsOf(arms[1])];
        const { value: difference, interval } = pairedDifference(first, second);
        const wins = { with: first.filter(Boolean).length, without: second.filter(Boolean).length };
        Object.assign(weight, { wins, difference, interval });
      }
      weights.push(weight);
      if (!json) say(rowOf(weight, runs));
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  say(
    ...(json
      ? [safeJson({ runs, weights })]
      : ['', 'Where an interval includes 0, these seeds cannot tell whether it helps or harms.']),
  );
}
