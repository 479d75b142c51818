import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './dependencies.js';

const RECORD = '.cache/build.json';

function stampOf(files) {
  const hash = createHash('sha256');
  for (const file of files) {
    const stats = statSync(file, { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** Changes when any input of the build is edited, added or removed. */
export function sourceStamp() {
  const sources = ['src', 'scripts/build'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return stampOf([...sources.sort(), 'package.json', 'package-lock.json', 'tsconfig.json']);
}

export function isFresh(sources) {
  if (!existsSync(RECORD)) return false;
  const record = readJson(RECORD);
  return record.sources === sources && record.built === stampOf(record.outputs);
}

export function markFresh(sources, outputs) {
  mkdirSync('.cache', { recursive: true });
  writeFileSync(RECORD, JSON.stringify({ sources, outputs, built: stampOf(outputs) }));
}
