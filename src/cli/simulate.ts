import { mkdirSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import type { Habit, Handicap, PlayerName } from '../bots/bot';
import type { Experiment } from '../bots/simulator/play';
import { resultsOf } from '../bots/simulator/results';
import type { Tally } from '../bots/simulator/tally';
import { serveBatches, simulateOnThreads } from '../bots/simulator/threads';
import type { Rulesets } from '../content/ruleset';
import { SHIPPED } from '../content/shipped';
import type { Mode } from '../core/modes';
import { rulesetIdOf } from '../core/rulesets';
import { applyMods } from '../mods/apply';
import type { Mod } from '../mods/format';
import { Failure, fileFailure } from '../storage/failure';
import type { ModeOptions } from '../ui/launch';
import type { Context } from './context';
import { UsageError } from './errors';
import { readModeOptions } from './mode-options';
import type { ModeFlags } from './options';
import { completeSetup } from './setup';
import { progressLine, reportLines } from './simulate-report';
import { startWorker } from './workers';

export interface SimulateFlags extends ModeFlags {
  bot: PlayerName;
  runs: number;
  json?: boolean;
  threads?: number;
  without?: Handicap;
  habit?: Habit;
  save?: string;
}

/** Fixed, so that the same arguments give the same results. */
const DEFAULT_SEED = 'simulation';

const EXIT_INTERRUPTED = 130;
const CLEAR_LINE = '\r\x1b[K';

/** Runs are named by number, so a folder that held others would end up with a mixture. */
function emptyFolder(path: string): string {
  // This comes first, since in a deleted folder Node would try for ever to make a relative path.
  const folder = resolve(path);
  try {
    mkdirSync(folder, { recursive: true });
    if (readdirSync(folder).length === 0) return folder;
  } catch (error) {
    throw fileFailure('write', path, error);
  }
  throw new Failure(`${path} is not empty. Name a new folder for --save.`);
}

function readExperiment(options: ModeOptions, flags: SimulateFlags): Experiment {
  if (flags.save === '') throw new UsageError('--save needs the name of a folder.');
  if (options.opponent === 'human') {
    throw new UsageError('A simulation has no human. Give --opponent random, naive or expert.');
  }
  const setup = completeSetup({
    ...options,
    seed: options.seed ?? DEFAULT_SEED,
    opponent: options.opponent ?? 'naive',
  });
  if (flags.habit && (flags.bot !== 'expert' || rulesetIdOf(setup) !== 'standard'))
    throw new UsageError('--habit needs descent, --ruleset standard and --bot expert.');
  return {
    setup,
    bot: flags.bot,
    without: flags.without ?? null,
    habit: flags.habit,
    save: flags.save && emptyFolder(flags.save),
  };
}

/** Redraws one line on a terminal. Anywhere else it writes a line for each tenth of the runs. */
function progressBar(runs: number): { show: (soFar: Tally) => void; clear: () => void } {
  const inPlace = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let shown = -1;
  return {
    show({ totals }) {
      const mark = Math.floor(((inPlace ? 200 : 10) * totals.runs) / runs);
      if (mark === shown) return;
      shown = mark;
      const line = progressLine(totals.runs, totals.wins, runs);
      process.stderr.write(inPlace ? CLEAR_LINE + line : `${line}\n`);
    },
    clear() {
      if (inPlace) process.stderr.write(CLEAR_LINE);
    },
  };
}

/** A thread is given the mods themselves, so it does not matter if their files change meanwhile. */
function rulesetsWith(mods: Mod[]): Rulesets {
  return mods.length > 0 ? { ...SHIPPED, standard: applyMods(SHIPPED.standard, mods) } : SHIPPED;
}

export async function simulate(
  { store }: Context,
  mode: Mode,
  flags: SimulateFlags,
): Promise<void> {
  if (parentPort) return serveBatches(parentPort, rulesetsWith(workerData));

  const options = await readModeOptions(store, mode, flags);
  const experiment = readExperiment(options, flags);
  const ruleset = await store.ruleset(rulesetIdOf(experiment.setup), options.mods);
  if (mode === 'descent' && !flags.ruleset && rulesetIdOf(experiment.setup) === 'classic')
    process.stderr.write('These are the classic rules. For the others, give --ruleset standard.\n');
  const progress = progressBar(flags.runs);
  const interruption = new AbortController();
  process.on('SIGINT', () => interruption.abort());
  const began = performance.now();
  const tally = await simulateOnThreads({
    experiment,
    runs: flags.runs,
    threads: flags.threads ?? availableParallelism(),
    startWorker: () => startWorker(ruleset.mods),
    onProgress: progress.show,
    signal: interruption.signal,
  }).finally(progress.clear);

  const seconds = Math.round(performance.now() - began) / 1000;
  const interrupted = tally.totals.runs < flags.runs;
  const results = resultsOf(ruleset, experiment, tally, { seconds, interrupted });
  const lines = flags.json ? [JSON.stringify(results)] : reportLines(ruleset, results);
  process.stdout.write(`${lines.join('\n')}\n`);
  if (interrupted) process.exitCode = EXIT_INTERRUPTED;
}
