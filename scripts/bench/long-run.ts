import { statSync } from 'node:fs';
import { DIRECTIONS } from '../../src/core/grid';
import { at } from '../../src/core/lists';
import { SHIPPED } from '../../src/content/shipped';
import { readLatest } from '../../src/storage/journal/reader';
import { compared, type Figure, median } from './figures';
import { continueRun, MAP_SCREEN, STEP_KEYS } from './player';
import type { Pty } from './pty';
import { timeLaunch } from './responses';
import { runOnLastFloor, type SavedRun } from './runs';

/** About what a Descent takes a player who lets the game do the exploring. */
const USUAL_STEPS = 2000;
const BURST = 50;
const TIMED_STEPS = 300;
const LAUNCHES = 9;

/** The keys for one step away, and one step back. */
function paceOf({ game }: SavedRun): string {
  const away = game.frame().actions.find((action) => action.type === 'move');
  if (!away) throw new Error('The party has nowhere to walk.');
  const back = at(DIRECTIONS, (DIRECTIONS.indexOf(away.direction) + 4) % 8);
  return STEP_KEYS[away.direction] + STEP_KEYS[back];
}

/** The steps are taken in the process that is then timed, so that whatever it hoards counts. */
async function paceUpTo(run: SavedRun, steps: number): Promise<Pty> {
  const pty = continueRun(run);
  await pty.waitFor(MAP_SCREEN);
  await pty.settle(300);
  const pace = paceOf(run);
  const stepsSaved = (): number => readLatest(run.file, 1, SHIPPED).steps.at(-1)?.step ?? 0;
  for (let step = stepsSaved(); step < steps; step += BURST) {
    await pty.press(pace.repeat(BURST / 2), 0);
    const deadline = performance.now() + 10_000;
    while (stepsSaved() < step + BURST) {
      if (performance.now() > deadline) throw new Error(`Pacing stopped at step ${stepsSaved()}.`);
      await pty.settle(10);
    }
  }
  await pty.settle(300);
  return pty;
}

export async function longRun(): Promise<Figure[]> {
  const sides = [];
  for (const length of [USUAL_STEPS, 10 * USUAL_STEPS]) {
    const run = runOnLastFloor();
    const times = { steps: [] as number[], launches: [] as number[] };
    sides.push({ run, pty: await paceUpTo(run, length), pace: paceOf(run), ...times });
  }
  for (let index = 0; index < TIMED_STEPS; index++) {
    for (const { run, pty, pace, steps } of sides) {
      const { size } = statSync(run.file);
      const milliseconds = await pty.press(pace.charAt(index % 2));
      if (milliseconds === null || statSync(run.file).size === size)
        throw new Error('A step was not saved.');
      steps.push(milliseconds);
    }
  }
  for (const { pty } of sides) await pty.close();
  for (let round = 0; round < LAUNCHES; round++) {
    for (const { run, launches } of sides) {
      launches.push(await timeLaunch(continueRun(run), MAP_SCREEN));
    }
  }
  const [usual, long] = [at(sides, 0), at(sides, 1)];
  const figure = (measure: string, times: 'steps' | 'launches'): Figure => {
    const medians = { ours: median(long[times]), theirs: median(usual[times]) };
    return compared(measure, { ...medians, unit: 'ms', peer: 'usual' }, 'at most', 1.2);
  };
  return [
    figure('A step, in a run ten times as long', 'steps'),
    figure('Continuing a run ten times as long', 'launches'),
  ];
}
