import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Mode } from '../core/modes';
import { idOf } from './entry';
import { Failure, ifPossible } from './failure';
import { runFileNames } from './history';
import type { Home } from './home';
import { RUN_EXTENSION } from './journal/format';
import { randomLetters } from './seeds';
import { quote, shellWord } from './text';

/** Without the letters and digits that are taken for one another. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** The file for a new run, whose id reads like `descent-0412-x7kq`. */
export function newRunFile(home: Home, mode: Mode): string {
  const day = new Date().toISOString().slice(5, 10).replace('-', '');
  const tag = randomLetters(ALPHABET, ALPHABET, ALPHABET, ALPHABET);
  const file = join(home.runs, `${mode}-${day}-${tag}${RUN_EXTENSION}`);
  return existsSync(file) ? newRunFile(home, mode) : file;
}

/** `run` is a file, an id, the name of a file in the history, or a part of just one id. */
export function findRunFile(home: Home, run: string): string {
  const exact = [run, join(home.runs, run + RUN_EXTENSION), join(home.runs, run)].find(
    (file) => existsSync(file) && !statSync(file).isDirectory(),
  );
  if (exact) return resolve(exact);

  const part = run.trim().toLowerCase();
  const [name, ...others] = runFileNames(home).filter(
    (candidate) => part !== '' && idOf(candidate).toLowerCase().includes(part),
  );
  if (name && others.length === 0) return join(home.runs, name);
  const cause = name
    ? `${others.length + 1} runs have ${quote(run)} in their id`
    : `There is no run or run file called ${quote(run)}`;
  throw new Failure(`${cause}. "battlecode runs" lists the ids.`);
}

/** The command that takes up a run. An id finds only a run in the history, so any other is a path. */
export function continueCommand(home: Home, file: string): string {
  const id = idOf(file);
  let listed = false;
  ifPossible(
    () => (listed = realpathSync(join(home.runs, id + RUN_EXTENSION)) === realpathSync(file)),
  );
  // A leading hyphen would be read as an option.
  return `battlecode continue ${shellWord(listed && !id.startsWith('-') ? id : resolve(file))}`;
}
