import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';

const FOLDER = '.cache/coach';

/**
 * Keeps the result of slow work under a name, so that a script which is stopped takes up where it
 * was. Delete the folder after a change to the rules, the expert or the coach.
 */
export function cached<Result>(name: string, work: () => Result): Result {
  const file = `${FOLDER}/${name}.json.gz`;
  if (!existsSync(file)) {
    const draft = `${file}.${process.pid}`;
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(draft, gzipSync(JSON.stringify(work())));
    renameSync(draft, file);
  }
  return JSON.parse(gunzipSync(readFileSync(file)).toString());
}
