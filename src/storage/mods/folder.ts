import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { headingFlaws } from '../../mods/outline';
import { Failure, fileFailure } from '../failure';
import type { InstalledMod } from '../types';
import { ModFile, usualName } from './file';

/** Some editors add to a name. A schema is for editors, and is no mod. */
const MOD_NAME = /(?<!\.schema)\.jsonc?(\.txt)?$/i;

function pathsIn(folder: string): string[] {
  const isFolder = (name: string): boolean =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory() ?? false;
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.') && (MOD_NAME.test(name) || isFolder(name)))
      .sort()
      .map((name) => join(folder, name));
  } catch (error) {
    throw fileFailure('read', folder, error);
  }
}

/** One that cannot be read is listed all the same, so that the player learns what is wrong with it. */
function describe(path: string): InstalledMod {
  const usual = { path, name: usualName(path), about: '' };
  try {
    const { mod } = new ModFile(path);
    return headingFlaws(mod).length > 0 ? usual : { path, name: mod.name, about: mod.about ?? '' };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { ...usual, about: error.message };
  }
}

/** The mods in the player's folder. Their entries are not checked until they are switched on. */
export const modsIn = (folder: string): InstalledMod[] => pathsIn(folder).map(describe);
