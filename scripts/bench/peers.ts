import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join, resolve } from 'node:path';

/** What the benchmark needs and the game does not. None of it is a dependency. */

export const PEERS = resolve('.cache/bench/peers');

const VERSIONS = {
  '@lydell/node-pty': '1.1.0',
  '@pkmn/sim': '0.10.11',
  '@pkmn/randoms': '0.10.6',
};
type Package = keyof typeof VERSIONS;

function isInstalled([name, version]: [string, string]): boolean {
  const manifest = join(PEERS, 'node_modules', name, 'package.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}

export function installPackages(): void {
  if (Object.entries(VERSIONS).every(isInstalled)) return;
  const wanted = Object.entries(VERSIONS).map(([name, version]) => `${name}@${version}`);
  console.error(`Installing ${wanted.join(', ')} into ${PEERS}`);
  mkdirSync(PEERS, { recursive: true });
  const options = ['--prefix', PEERS, '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...options, ...wanted], { stdio: ['ignore', 2, 2] });
}

export function loadPackage<Exports>(name: Package): Exports {
  return createRequire(join(PEERS, 'package.json'))(name) as Exports;
}

function findCrawl(): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return folders.map((folder) => join(folder, 'crawl')).find(existsSync);
}

/** Only root can install it, and the benchmark never asks for a password. */
export function crawlProgram(): string {
  if (!findCrawl() && process.getuid?.() === 0) {
    console.error("Installing Debian's crawl");
    spawnSync('apt-get', ['update'], { stdio: ['ignore', 2, 2] });
    spawnSync('apt-get', ['install', '--yes', 'crawl'], { stdio: ['ignore', 2, 2] });
  }
  const program = findCrawl();
  if (!program) throw new Error('Crawl is not installed. Run "sudo apt-get install crawl".');
  return program;
}
