import { MODES, type HeroSetup, type Mode } from '../core/modes';
import { marksOf } from '../storage/mods/marks';
import { MAX_STAT, nameProblem, parseStat } from '../storage/names';
import { cleanSeed, dailySeed } from '../storage/seeds';
import { quote } from '../storage/text';
import type { Store } from '../storage/types';
import { misfitOf, type ModeOptions } from '../ui/launch';
import { UsageError } from './errors';
import { FLAGS_OF_MODE, type ModeFlags } from './options';

function readName(flag: string, name: string): string {
  const problem = nameProblem(name);
  if (problem) throw new UsageError(`${flag} ${quote(name)}: ${problem}`);
  return name.trim();
}

function readHero(text: string): HeroSetup {
  const [typedName = '', ...numbers] = text.split(':');
  const name = readName('--hero', typedName);
  if (numbers.length === 0) return { name, stats: null };
  if (numbers.length !== 2) {
    throw new UsageError(
      `--hero ${quote(text)}: a name has no colon, and comes with both numbers or neither. Write Ada or Ada:9:7.`,
    );
  }
  const [strength, agility] = numbers.map(parseStat);
  if (typeof strength !== 'number' || typeof agility !== 'number') {
    throw new UsageError(
      `--hero ${quote(text)}: strength and agility are whole numbers from 0 to ${MAX_STAT}, as in Ada:9:7.`,
    );
  }
  return { name, stats: { strength, agility } };
}

function checkedOptions(mode: Mode, flags: ModeFlags): ModeOptions {
  for (const other of MODES) {
    const stray = FLAGS_OF_MODE[other].find(
      (flag) => flags[flag] !== undefined && !FLAGS_OF_MODE[mode].includes(flag),
    );
    if (stray) throw new UsageError(`--${stray} is for ${other}, not ${mode}. Leave it out.`);
  }
  const { seed, daily, name, format, hero, opponent } = flags;
  if (hero && hero.length > 2) {
    throw new UsageError(`A Duel has two heroes, not ${hero.length}. Give --hero once or twice.`);
  }
  const implier = (['class', 'wizards', 'difficulty', 'mod'] as const).find(
    (flag) => flags[flag] !== undefined,
  );
  if (implier && flags.ruleset === 'classic') {
    throw new UsageError(
      `--${implier} is for the standard rules. Leave it out, or --ruleset classic.`,
    );
  }
  const fixed = (['class', 'difficulty'] as const).find((flag) => flags[flag] !== undefined);
  if (daily && fixed) {
    throw new UsageError(
      `The daily run has one class and one difficulty for everyone. Leave out --${fixed}, or --daily.`,
    );
  }
  if (daily && flags.mod) {
    throw new UsageError('The daily run is the same for everyone. Leave out --mod, or --daily.');
  }
  if (flags.mod?.includes('')) throw new UsageError('--mod needs the path of a file or a folder.');
  const chosenSeed = daily ? dailySeed() : seed;
  return {
    mode,
    seed: chosenSeed === undefined ? undefined : cleanSeed(chosenSeed),
    name: name === undefined ? undefined : readName('--name', name),
    ruleset: implier ? 'standard' : flags.ruleset,
    class: flags.class,
    wizards: flags.wizards,
    difficulty: flags.difficulty,
    daily,
    format,
    opponent,
    heroes: hero?.map(readHero),
  };
}

/** Checks a mode's flags, and loads its mods. What was left out stays out. */
export async function readModeOptions(
  store: Store,
  mode: Mode,
  flags: ModeFlags,
): Promise<ModeOptions> {
  const options = checkedOptions(mode, flags);
  if (options.ruleset !== 'standard') return options;
  const ruleset = await (flags.mod ? store.loadMods(flags.mod) : store.ruleset('standard'));
  const misfit = misfitOf(ruleset, options);
  if (misfit) throw new UsageError(misfit);
  return flags.mod ? { ...options, mods: marksOf(ruleset) } : options;
}
