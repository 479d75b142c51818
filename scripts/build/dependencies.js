import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    const manifest = `${folder}/package.json`;
    return !folder || optional || (existsSync(manifest) && readJson(manifest).version === version);
  });
}

/** Under a Node that is too old for vite, npm leaves out its native part without a word. */
function hasViteBinary() {
  const { packages } = readJson('package-lock.json');
  return Object.keys(packages).some((it) => it.includes('@rolldown/binding-') && existsSync(it));
}

export function installIfMissing({ forTests }) {
  // `npm ci` empties the folder, and a linked one belongs to another checkout.
  const linked = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink();
  if (linked || (isInstalled() && (!forTests || hasViteBinary()))) return;
  console.error('Installing the dependencies. This happens once.');
  // The npm that runs this script passes its own settings down, and a global or production
  // install would put the wrong packages in the wrong place.
  const flags = '--global=false --dry-run=false --include=dev --ignore-scripts --prefix .';
  const { status } = spawnSync(`npm ci ${flags} --no-audit --no-fund`, {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) return;
  console.error('"npm ci" failed. Check the network and the message above, and try again.');
  process.exit(1);
}
