import { setTimeout as sleep } from 'node:timers/promises';
import { CRAWL_FIRST_SCREEN, crawlInPlay, launchCrawl } from './crawl';
import { amount, compared, type Figure, median } from './figures';
import { MAP_SCREEN, Player } from './player';
import { cpuMilliseconds, GAME, scratchFolder } from './processes';
import { Pty, SMALL } from './pty';
import { runOnFirstFloor } from './runs';

const LAUNCHES = 15;
const MOVES = 300;
/** V8 tidies its heap a few times after a burst of work, and then stops. */
const SETTLING_SECONDS = 10;
const IDLE_SECONDS = 5;

export async function timeLaunch(pty: Pty, firstScreen: string): Promise<number> {
  const milliseconds = await pty.waitFor(firstScreen);
  await pty.close();
  return milliseconds;
}

export async function launch(): Promise<Figure[]> {
  const home = scratchFolder();
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round <= LAUNCHES; round++) {
    ours.push(await timeLaunch(new Pty([process.execPath, GAME], home), 'Quit'));
    theirs.push(await timeLaunch(launchCrawl(), CRAWL_FIRST_SCREEN));
  }
  // The first round fills the caches of both.
  const times = { ours: median(ours.slice(1)), theirs: median(theirs.slice(1)) };
  const measure = 'Launch to the first screen';
  return [compared(measure, { ...times, unit: 'ms', peer: 'Crawl' }, 'at most', 0.5)];
}

/** The first moves of a new process, before V8 has warmed up, each followed by one of Crawl's. */
export async function medianKey(): Promise<Figure[]> {
  const crawl = await crawlInPlay();
  const player = new Player(runOnFirstFloor(), SMALL);
  await player.begin();
  const ours: number[] = [];
  const theirs: number[] = [];
  while (ours.length < MOVES) {
    const keystroke = await player.play();
    if (keystroke?.kind !== 'move') continue;
    const reply = await crawl.press(ours.length % 2 === 0 ? 'h' : 'l', 1000);
    if (!reply) throw new Error('Crawl did not answer a move.');
    ours.push(keystroke.milliseconds);
    theirs.push(reply.milliseconds);
  }
  await Promise.all([player.close(), crawl.close()]);
  const times = { ours: median(ours), theirs: median(theirs) };
  const measure = 'Key to last byte, median, 80×24';
  return [compared(measure, { ...times, unit: 'ms', peer: 'Crawl' }, 'at most', 1)];
}

/** With animation on, as it is by default, so that a timer left running would show. */
export async function idle(): Promise<Figure[]> {
  const { home, file } = runOnFirstFloor();
  const game = new Pty([process.execPath, GAME, 'continue', file], home);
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
  return [{ measure, ours, beside: '', ratio: null, target: 'none', met: used === 0 }];
}
