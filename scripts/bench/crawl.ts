import { crawlProgram } from './peers';
import { scratchFolder } from './processes';
import { Pty } from './pty';

export const CRAWL_FIRST_SCREEN = 'Enter your name';

let home: string | undefined;

/** The first launch in a home builds Crawl's caches, which takes seconds. So all share one. */
export function launchCrawl(): Pty {
  const options = ['-seed', '1', '-extra-opt-last', 'show_more=false'];
  return new Pty([crawlProgram(), ...options], (home ??= scratchFolder()));
}
