import type { Analyst } from '../bots/review/tasks';
import type { Ruleset } from '../content/ruleset';
import type { Element } from '../core/elements';
import type {
  DescentSetup,
  DuelFormat,
  HeroSetup,
  Mode,
  ModMark,
  Opponent,
  RulesetId,
} from '../core/modes';
import { Random } from '../core/random';
import { Failure } from '../storage/failure';
import { highestOpenRung } from '../storage/ladder';
import { marksOf } from '../storage/mods/marks';
import type { SettingsFile } from '../storage/settings/types';
import { quote } from '../storage/text';
import type { InstalledMod, Replay, Session, Store } from '../storage/types';

/** A mode's options as the command line gave them. A front end asks for what is left out. */
export interface ModeOptions {
  mode: Mode;
  seed?: string;
  /** Descent. */
  name?: string;
  ruleset?: RulesetId;
  class?: string;
  wizards?: Element[];
  difficulty?: number;
  mods?: ModMark[];
  /** Whether the seed is the day's. Under the standard rules it then decides the class and the difficulty. */
  daily?: boolean;
  /** Duel. */
  format?: DuelFormat;
  opponent?: Opponent;
  /** Duel. If only one was given, the second is rolled without asking. */
  heroes?: HeroSetup[];
}

/** An unsaved game that begins at one thing of a mod. */
export interface Trial {
  /** The thing's. */
  name: string;
  session: Session;
  /** Reads the mod's file again. It rejects with a `Failure` if that now has a mistake. */
  reload(): Promise<Trial>;
}

/** A run is opened before the screen is, so that a refusal is an ordinary error message. */
export type Start =
  | { at: 'title' }
  | { at: 'new-run'; options: ModeOptions }
  | { at: 'trial'; trial: Trial }
  /** `passedOver` tells of a file that could not be read, and may be the run that was meant. */
  | { at: 'run'; session: Session; passedOver?: string }
  | { at: 'replay' | 'review'; replay: Replay };

/** What the command line hands to either front end. */
export interface Launch {
  start: Start;
  store: Store;
  settings: SettingsFile;
  version: string;
  /** The rules of a Descent whose options name none. */
  rules: RulesetId;
  /** Where the browser's inspector is served, with `--inspect`. */
  inspectorUrl: string | null;
  /** Starts one of those who work on the review of the run in a file. */
  hireAnalyst: (file: string) => Analyst;
  /** Tells that inspector which step of a replay is being watched. */
  onReplayStep?: (replay: Replay, step: number) => void;
}

/** Everyone plays the daily run, so it keeps to the foot of the ladder. */
const HARDEST_DAILY = 5;

/** The options with what the day's seed decides filled in. A classic setup takes no notice of it. */
export function withDaily(options: ModeOptions, classes: readonly string[]): ModeOptions {
  if (!options.daily || classes.length === 0) return options;
  const random = Random.stream(options.seed ?? '', 'daily');
  return { ...options, class: random.pick(classes), difficulty: random.between(0, HARDEST_DAILY) };
}

/** The player's mods, if this Descent can have any and its options leave the matter open. */
export async function modsToOffer(
  store: Store,
  { ruleset, name, daily, mods }: ModeOptions,
  usual: RulesetId,
): Promise<InstalledMod[]> {
  // A command line that names the hero has always gone straight in.
  const isOpen = (ruleset ?? usual) === 'standard' && name === undefined && !daily && !mods;
  return isOpen ? store.installedMods() : [];
}

/** Loads some mods for a Descent. It throws a `Failure` if they do not go with each other, or with the options. */
export async function withMods(
  store: Store,
  options: ModeOptions,
  paths: readonly string[],
): Promise<ModeOptions> {
  if (paths.length === 0) return options;
  const ruleset = await store.loadMods(paths);
  const misfit = misfitOf(ruleset, options);
  if (misfit) throw new Failure(misfit);
  return { ...options, mods: marksOf(ruleset) };
}

/** Why a class or a difficulty cannot be had under some rules. */
export function misfitOf({ classes, ladder }: Ruleset, options: ModeOptions): string | null {
  const { class: id, difficulty = 0 } = options;
  if (id !== undefined && !Object.hasOwn(classes, id))
    return `--class ${quote(id)}: there is no such class. Choose from ${Object.keys(classes).join(', ')}.`;
  return difficulty > ladder.length
    ? `--difficulty ${difficulty}: give a whole number from 0 to ${ladder.length}.`
    : null;
}

/** What a front end needs before it asks about a Descent. With a `highest` rung of 0, it asks for none. */
export async function planDescent(
  store: Store,
  given: ModeOptions,
  usual: RulesetId,
): Promise<{ ruleset: Ruleset; options: ModeOptions; highest: number }> {
  const ruleset = await store.ruleset(given.ruleset ?? usual, given.mods);
  const options = withDaily(given, Object.keys(ruleset.classes));
  const rungs = options.difficulty === undefined ? ruleset.ladder.length : 0;
  const highest = rungs > 0 ? highestOpenRung((await store.listRuns()).runs, rungs) : 0;
  return { ruleset, options, highest };
}

/** A classic setup names no ruleset, and so is what it has always been. */
export function descentSetup(
  options: ModeOptions,
  seed: string,
  name: string,
  usual: RulesetId,
): DescentSetup {
  const { ruleset = usual, class: heroClass, wizards, difficulty, mods } = options;
  const start = { mode: 'descent', seed, name } as const;
  if (ruleset === 'classic') return start;
  return {
    ...start,
    ruleset,
    ...(difficulty ? { difficulty } : {}),
    ...(heroClass && { class: heroClass }),
    ...(wizards && { wizards }),
    ...(mods && { mods }),
  };
}
