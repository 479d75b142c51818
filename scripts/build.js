/**
 * Builds dist/, installing the dependencies first if they are missing. With --if-stale it does
 * nothing when dist/ is up to date, and with --for-tests it makes sure that the tests can start.
 * It writes only to standard error, so that `npm start --silent -- headless duel` gives a clean
 * stream.
 */
import { fileURLToPath } from 'node:url';
import { installIfMissing } from './build/dependencies.js';
import { requireNode } from './build/node-version.cjs';
import { isFresh, markFresh, sourceStamp } from './build/staleness.js';

const forTests = process.argv.includes('--for-tests');
requireNode(forTests ? 'tests' : 'game');

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
installIfMissing({ forTests });

const stamp = sourceStamp();
if (!process.argv.includes('--if-stale') || !isFresh(stamp)) {
  // esbuild may have been installed only a moment ago.
  const { bundle } = await import('./build/bundle.js');
  markFresh(stamp, await bundle());
}
