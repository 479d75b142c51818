import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Ruleset } from '../../src/content/ruleset';
import { applyMods } from '../../src/mods/apply';
import type { Thing } from '../../src/mods/format';
import { showcase } from '../../src/mods/showcase';
import { Failure } from '../../src/storage/failure';
import { loadMods, ModFailure } from '../../src/storage/mods/load';
import { marksOf } from '../../src/storage/mods/marks';
import { STANDARD_RULES } from './rules';
import { scratchFolder } from './scratch';

export const NEWT = {
  name: 'Newt',
  family: 'newts',
  moves: [{ kind: 'strike', name: 'nips', strike: { aim: 'hero', percent: 100 } }],
};

/** The standard rules with these mods, which need no names. */
export const modded = (...mods: object[]) =>
  applyMods(
    STANDARD_RULES,
    mods.map((mod, index) => ({ name: `mod-${index + 1}`, ...mod })),
  );

export const moddedSetup = (ruleset: Ruleset, seed = 'oak') =>
  ({ mode: 'descent', seed, name: 'Ada', ruleset: 'standard', mods: marksOf(ruleset) }) as const;

export const showcaseOf = (ruleset: Ruleset, thing: Thing, seed = 'oak') =>
  showcase(STANDARD_RULES, ruleset, thing, moddedSetup(ruleset, seed));

/** An object is written with one field to a line. */
export function writeMod(mod: object | string, name = 'bog.json', folder = scratchFolder()) {
  const file = join(folder, name);
  const isRaw = typeof mod === 'string' || mod instanceof Buffer;
  writeFileSync(file, isRaw ? mod : JSON.stringify(mod, null, 2));
  return file;
}

/** What `mod check` would say of some files, which is nothing if they are sound. */
export function complaintsOf(...files: string[]): readonly string[] {
  try {
    loadMods(STANDARD_RULES, files);
    return [];
  } catch (error) {
    if (error instanceof ModFailure) return error.lines;
    if (error instanceof Failure) return [error.message];
    throw error;
  }
}
