import { crawlProgram } from './peers';
import { scratchFolder } from './processes';
import { Pty } from './pty';

export const CRAWL_FIRST_SCREEN = 'Enter your name';

/** A name, then a species, a background and a weapon. */
const MAKING_A_CHARACTER = ['bench', '\r', 'b', 'a', 'c'];

let home: string | undefined;

/** The first launch in a home builds Crawl's caches, which takes seconds. So all share one. */
export function launchCrawl(): Pty {
  const options = ['-seed', '1', '-extra-opt-last', 'show_more=false'];
  return new Pty([crawlProgram(), ...options], (home ??= scratchFolder()));
}

/** Crawl, with a new character standing in the dungeon. */
export async function crawlInPlay(): Promise<Pty> {
  const crawl = launchCrawl();
  await crawl.waitFor(CRAWL_FIRST_SCREEN);
  await crawl.settle(300);
  for (const keys of MAKING_A_CHARACTER) await crawl.press(keys, 5000, 300);
  await crawl.waitFor('Health:');
  await crawl.settle(1000);
  await crawl.press('\x1b', 1500, 300);
  return crawl;
}
