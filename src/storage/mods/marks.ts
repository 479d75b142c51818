import { crc32 } from 'node:zlib';
import type { Ruleset } from '../../content/ruleset';
import type { ModMark, Setup } from '../../core/modes';

/** What a setup says of the mods that its rules were made with. */
export function marksOf({ mods }: Pick<Ruleset, 'mods'>): ModMark[] {
  return mods.map((mod) => ({
    name: mod.name,
    sum: crc32(JSON.stringify(mod)).toString(16).padStart(8, '0'),
  }));
}

export const marksIn = (setup?: Setup): ModMark[] =>
  (setup?.mode === 'descent' && setup.mods) || [];

/** The same for two lists of marks only if they stand for the same mods. */
export const keyOf = (marks: readonly ModMark[]): string =>
  JSON.stringify(marks.map(({ name, sum }) => [name, sum]));
