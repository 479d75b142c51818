import { setTimeout as sleep } from 'node:timers/promises';
import { CRAWL_FIRST_SCREEN, launchCrawl } from './crawl';
import { amount, compared, type Figure, median } from './figures';
import { MAP_SCREEN } from './player';
import { cpuMilliseconds, scratchFolder } from './processes';
import { Pty } from './pty';
import { bySide, PROGRAMS, SIDES } from './release';
import { runOnFirstFloor } from './runs';

const LAUNCHES = 15;
/** V8 tidies its heap a few times after a burst of work, and then stops. */
const SETTLING_SECONDS = 10;
const IDLE_SECONDS = 5;

export async function timeLaunch(pty: Pty, firstScreen: string): Promise<number> {
  const milliseconds = await pty.waitFor(firstScreen);
  await pty.close();
  return milliseconds;
}

export async function launch(): Promise<Figure[]> {
  const homes = bySide(scratchFolder);
  const times = { ...bySide((): number[] => []), theirs: [] as number[] };
  for (let round = 0; round <= LAUNCHES; round++) {
    for (const side of SIDES) {
      const game = new Pty([process.execPath, PROGRAMS[side]], homes[side]);
      times[side].push(await timeLaunch(game, 'Quit'));
    }
    times.theirs.push(await timeLaunch(launchCrawl(), CRAWL_FIRST_SCREEN));
  }
  // The first round fills the caches of all three.
  const usual = (launches: number[]): number => median(launches.slice(1));
  const medians = { ...bySide((side) => usual(times[side])), theirs: usual(times.theirs) };
  const measure = 'Launch to the first screen';
  return [compared(measure, { ...medians, unit: 'ms', peer: 'Crawl' }, 'at most', 0.6)];
}

/** With animation on, as it is by default, so that a timer left running would show. */
export async function idle(): Promise<Figure[]> {
  const { home, file } = runOnFirstFloor();
  const game = new Pty([process.execPath, PROGRAMS.ours, 'continue', file], home);
  await game.waitFor(MAP_SCREEN);
  await game.settle(500);
  await game.press('.');
  await sleep(SETTLING_SECONDS * 1000);
  const before = cpuMilliseconds(game.pid);
  await sleep(IDLE_SECONDS * 1000);
  const used = cpuMilliseconds(game.pid) - before;
  await game.close();
  const ours = `${amount(used, 'ms')} in ${IDLE_SECONDS} s`;
  const measure = 'CPU while waiting for a key';
  return [
    { measure, ours, released: '', beside: '', ratio: null, target: 'none', met: used === 0 },
  ];
}
