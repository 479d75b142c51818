import type { Analyst } from '../bots/review/tasks';
import type { Ruleset } from '../content/ruleset';
import type { Element } from '../core/elements';
import type { DescentSetup, DuelFormat, HeroSetup, Mode, Opponent, RulesetId } from '../core/modes';
import { Random } from '../core/random';
import { highestOpenRung } from '../storage/ladder';
import type { SettingsFile } from '../storage/settings/types';
import type { Replay, Session, Store } from '../storage/types';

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
  /** Whether the seed is the day's. Under the standard rules it then decides the class and the difficulty. */
  daily?: boolean;
  /** Duel. */
  format?: DuelFormat;
  opponent?: Opponent;
  /** Duel. If only one was given, the second is rolled without asking. */
  heroes?: HeroSetup[];
}

/** A run is opened before the screen is, so that a refusal is an ordinary error message. */
export type Start =
  | { at: 'title' }
  | { at: 'new-run'; options: ModeOptions }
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

/** What a front end needs before it asks about a Descent. With a `highest` rung of 0, it asks for none. */
export async function planDescent(
  store: Store,
  given: ModeOptions,
  usual: RulesetId,
): Promise<{ ruleset: Ruleset; options: ModeOptions; highest: number }> {
  const ruleset = await store.ruleset(given.ruleset ?? usual);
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
  const { ruleset = usual, class: heroClass, wizards, difficulty } = options;
  const start = { mode: 'descent', seed, name } as const;
  if (ruleset === 'classic') return start;
  return {
    ...start,
    ruleset,
    ...(difficulty ? { difficulty } : {}),
    ...(heroClass && { class: heroClass }),
    ...(wizards && { wizards }),
  };
}
