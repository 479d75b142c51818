import { realpathSync } from 'node:fs';
import type { Ruleset } from '../../content/ruleset';
import { applyMods } from '../../mods/apply';
import { BadMods, type Mistake } from '../../mods/mistakes';
import { Failure } from '../failure';
import { printable, shellWord } from '../text';
import { ModFile } from './file';

const MOST_TOLD = 50;

/** Its message tells of the first mistake, and its `lines` of each. */
export class ModFailure extends Failure {
  constructor(
    readonly lines: readonly string[],
    readonly count: number,
    files: readonly ModFile[],
  ) {
    const check = `battlecode mod check ${files.map(({ file }) => shellWord(file)).join(' ')}`;
    super(`${lines[0]}${count > 1 ? ` "${check}" lists all ${count} mistakes.` : ''}`);
  }
}

function failureOf(mistakes: readonly Mistake[], files: readonly ModFile[]): ModFailure {
  const fileOf = (name: string): ModFile | undefined => files.find(({ mod }) => mod.name === name);
  const told = mistakes.slice(0, MOST_TOLD);
  const lines = files.flatMap((file) =>
    told
      .filter(({ mod }) => fileOf(mod) === file)
      .sort((a, b) => file.offsetOf(a.path) - file.offsetOf(b.path))
      .map(({ path, message, against }) => {
        const other = against ? ` See also ${fileOf(against.mod)?.place(against.path)}.` : '';
        return printable(`${file.place(path)}: ${message}${other}`);
      }),
  );
  return new ModFailure(lines, mistakes.length, files);
}

/** A mod that is named twice counts once. */
function filesAt(paths: readonly string[]): ModFile[] {
  const all = paths.map((path) => new ModFile(path));
  const files = [...new Map(all.map((it) => [realpathSync(it.file), it])).values()];
  for (const file of files) {
    const twin = files.find(({ mod }) => mod.name === file.mod.name);
    if (twin && twin !== file)
      throw new Failure(
        `${twin.file} and ${file.file} clash: both are called "${file.mod.name}". Use one of them, or give one another "name".`,
      );
  }
  return files;
}

/** The rules with the mods at these paths. It throws a `Failure` that names the place of a mistake. */
export function loadMods(base: Ruleset, paths: readonly string[]): Ruleset {
  const files = filesAt(paths);
  try {
    return applyMods(
      base,
      files.map(({ mod }) => mod),
    );
  } catch (error) {
    throw error instanceof BadMods ? failureOf(error.mistakes, files) : error;
  }
}
