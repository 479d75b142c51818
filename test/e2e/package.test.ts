import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeWith } from '../support/programs';
import { scratchFolder } from '../support/scratch';

const INSTALL_TIMEOUT = 900_000;
const SOURCES =
  'src scripts docs LICENSE package.json package-lock.json tsconfig.json .npmrc .gitignore';
const PLAY = ['headless', 'duel', '--seed', 'oak'];

function run(cwd: string, program: string, ...args: string[]) {
  const env = { ...process.env, npm_config_prefer_offline: 'true', BATTLECODE_HOME: cwd };
  return execFileSync(program, args, { cwd, env, input: '', encoding: 'utf8', stdio: 'pipe' });
}

/** What a clone holds: no dependencies, and no build. */
function freshCopy() {
  const folder = scratchFolder();
  for (const name of SOURCES.split(' ')) cpSync(name, join(folder, name), { recursive: true });
  return folder;
}

function expectInstalls(...source: string[]) {
  const prefix = scratchFolder();
  const flags = ['--global', '--install-links', '--no-audit', '--prefix', prefix];
  run(prefix, 'npm', 'install', ...flags, ...source);
  expect(JSON.parse(run(prefix, join(prefix, 'bin/battlecode'), ...PLAY)).seed).toBe('oak');

  const installed = join(prefix, 'lib/node_modules/battlecode');
  expect(existsSync(join(installed, 'LICENSE'))).toBe(true);
  expect(existsSync(join(installed, 'src'))).toBe(false);
  const notices = readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  expect(notices).toMatch(/^bitecs .*MPL-2\.0[^]*^blessed [^]*^xstate /m);
  expect(notices).not.toMatch(/^vitest /m);
}

it('starts on a fresh clone, and installs from it', { timeout: INSTALL_TIMEOUT }, () => {
  const clone = freshCopy();
  const builtAfterStart = () => {
    expect(JSON.parse(run(clone, 'npm', 'start', '--silent', '--', ...PLAY)).seed).toBe('oak');
    return statSync(join(clone, 'dist/battlecode.cjs')).mtimeMs;
  };
  const built = builtAfterStart();
  expect(builtAfterStart()).toBe(built);
  utimesSync(join(clone, 'src/main.ts'), 1000, 1000);
  expect(builtAfterStart()).not.toBe(built);

  expectInstalls('--ignore-scripts', clone);
});

describeWith('git', 'a git URL', () => {
  it('installs', { timeout: INSTALL_TIMEOUT }, () => {
    const clone = freshCopy();
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
    run(clone, 'git', 'init');
    run(clone, 'git', 'add', '.');
    run(clone, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Copy the sources');
    expectInstalls('--allow-git=all', `git+file://${clone}`);
  });
});
