import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

/** The commit that the game is measured beside. Its rules and run files are the same as today's. */
export const RELEASE = 'bbbfb08';

const FOLDER = resolve('.cache/bench', RELEASE);

/** The two builds of the game. */
export const SIDES = ['ours', 'released'] as const;
export type Side = (typeof SIDES)[number];

export const PROGRAMS: Record<Side, string> = {
  ours: resolve('dist/battlecode.cjs'),
  released: join(FOLDER, 'dist/battlecode.cjs'),
};

export function bySide<Value>(make: (side: Side) => Value): Record<Side, Value> {
  return { ours: make('ours'), released: make('released') };
}

function checkOut(): void {
  const archive = spawnSync('git', ['archive', RELEASE], { maxBuffer: Infinity });
  if (archive.status !== 0) {
    throw new Error(`Git cannot find ${RELEASE}. Run this in a clone with the whole history.`);
  }
  console.error(`Building ${RELEASE} in ${FOLDER}`);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('tar', ['-x', '-C', FOLDER], { input: archive.stdout });
}

/** The release builds itself, with the dependencies that it was locked to. */
export function buildRelease(): void {
  if (!existsSync(PROGRAMS.released)) checkOut();
  // Building each time makes its code cache for the Node that runs now, as ours is.
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: FOLDER, stdio: ['ignore', 2, 2] });
}

/** One source file of the release, with all that it imports. */
export function loadReleased<Exports>(source: string): Exports {
  const require = createRequire(join(FOLDER, 'package.json'));
  const { buildSync } = require('esbuild') as typeof import('esbuild');
  const outfile = join(FOLDER, '.cache', `${source}.cjs`);
  buildSync({ entryPoints: [join(FOLDER, source)], outfile, bundle: true, platform: 'node' });
  return require(outfile) as Exports;
}
