import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { makeBot } from '../../src/bots/registry';
import { playOut } from '../../src/bots/simulator/play';
import { SHIPPED } from '../../src/content/shipped';
import type { Action } from '../../src/core/actions';
import type { Setup } from '../../src/core/modes';
import { startRun } from '../../src/storage/new-run';
import { amount, type Figure, median } from './figures';
import { environment, scratchFolder } from './processes';
import { Pty } from './pty';
import { PROGRAMS } from './release';

const MOST_SEEDS = 20;
/** It appears with the first graph of the whole run. */
const EMPTY_METER = '░░░';
/** Advice is asked for at one step in so many. */
const ADVICE_STRIDE = 4;

interface WonRun {
  file: string;
  setup: Setup;
  actions: Action[];
}

let won: WonRun | undefined;

/** The first standard Descent that the expert wins, since a won run is the longest. */
function wonRun(): WonRun {
  for (let seed = 1; !won && seed <= MOST_SEEDS; seed++) {
    const file = join(scratchFolder(), 'run.jsonl');
    const setup: Setup = {
      mode: 'descent',
      seed: `bench-${seed}`,
      name: 'Ada',
      ruleset: 'standard',
    };
    const session = startRun(file, setup, SHIPPED);
    const expert = makeBot('descent', 'expert', setup);
    const actions: Action[] = [];
    const submit = (action: unknown): ReturnType<typeof session.submit> => {
      actions.push(action as Action);
      return session.submit(action);
    };
    if (playOut({ ...session.game, submit }, expert).outcome === 'won')
      won = { file, setup, actions };
  }
  if (!won) throw new Error(`The expert won none of ${MOST_SEEDS} Descents.`);
  return won;
}

function within(measure: string, milliseconds: number, seconds: number, beside = ''): Figure {
  const ours = amount(milliseconds / 1000, 's');
  const met = milliseconds <= seconds * 1000;
  return { measure, ours, released: '', beside, ratio: null, target: `at most ${seconds} s`, met };
}

export async function review(): Promise<Figure[]> {
  const { file, actions } = wonRun();
  const game = new Pty([process.execPath, PROGRAMS.ours, 'review', file], scratchFolder());
  const picture = await game.waitFor(EMPTY_METER);
  // The meter writes all the time, so a key is known to be answered only by what it opens.
  const pressedAt = performance.now();
  await game.press('?');
  await game.waitFor('The basics');
  const key = performance.now() - pressedAt;
  await game.press('\x1b');
  const done = await game.waitFor('Turning points');
  await game.close();
  const meanwhile = `help opened meanwhile in ${amount(key, 'ms')}`;
  return [
    within("Launch to a review's first picture", picture, 2),
    within(`Launch to a whole review, ${actions.length} steps`, done, 60, meanwhile),
  ];
}

export async function advice(): Promise<Figure[]> {
  const { setup, actions } = wonRun();
  const args = [
    PROGRAMS.ours,
    'headless',
    'descent',
    '--ruleset',
    'standard',
    '--seed',
    setup.seed,
  ];
  const game = spawn(process.execPath, args, { env: environment(scratchFolder()) });
  const replies = createInterface({ input: game.stdout })[Symbol.asyncIterator]();
  async function timed(request: object): Promise<number> {
    const began = performance.now();
    game.stdin.write(`${JSON.stringify(request)}\n`);
    const { value = '{"error":"The game has ended."}' } = await replies.next();
    if ('error' in JSON.parse(value)) throw new Error(value);
    return performance.now() - began;
  }

  await replies.next();
  const times: number[] = [];
  for (const [step, action] of actions.entries()) {
    if (step % ADVICE_STRIDE === 0) times.push(await timed({ type: 'advise' }));
    await timed(action);
  }
  game.stdin.end();
  const usual = `median of ${times.length}: ${amount(median(times), 'ms')}`;
  return [within('The slowest advice', Math.max(...times), 1, usual)];
}
