import type { Ruleset, Rulesets } from '../../content/ruleset';
import type { ModMark } from '../../core/modes';
import { Failure } from '../failure';
import { listRuns } from '../history';
import type { Home } from '../home';
import { keyOf, marksIn, marksOf } from './marks';

/**
 * A setup only names its mods, and the shelf finds the rules that they make: among those that this
 * process has loaded or played, or else in a run of the history, which carries its own.
 */
export class ModShelf {
  private readonly known = new Map<string, Ruleset>();

  constructor(
    private readonly home: Home,
    private readonly shipped: () => Promise<Rulesets>,
  ) {}

  keep(ruleset: Ruleset): void {
    if (ruleset.mods.length > 0) this.known.set(keyOf(marksOf(ruleset)), ruleset);
  }

  /** The shipped rulesets, with these mods in the standard one. */
  async rulesetsWith(marks: readonly ModMark[] = []): Promise<Rulesets> {
    const shipped = await this.shipped();
    if (marks.length === 0) return shipped;
    const key = keyOf(marks);
    return { ...shipped, standard: this.known.get(key) ?? (await this.fromHistory(key, shipped)) };
  }

  private async fromHistory(key: string, shipped: Rulesets): Promise<Ruleset> {
    const { runs } = await listRuns(this.home);
    const run = runs.find(({ setup }) => keyOf(marksIn(setup)) === key);
    if (!run) throw new Failure('The run that had these mods is no longer in the history.');
    return (await import('../journal/reader')).readLatest(run.file, 1, shipped).ruleset;
  }
}
