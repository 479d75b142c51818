/**
 * Records a finished and an unfinished run of each kind of game in test/fixtures/runs. The names
 * carry both versions, and a file that is there is kept, so released ones go on being tested.
 */
import { existsSync } from 'node:fs';
import { makeBot } from '../src/bots/registry';
import { completeSetup } from '../src/cli/setup';
import { SHIPPED } from '../src/content/shipped';
import { MODES } from '../src/core/modes';
import { rulesetIdOf } from '../src/core/rulesets';
import { FORMAT_OF } from '../src/storage/journal/format';
import { startRun } from '../src/storage/new-run';

const seed = 'fixture';
const UNFINISHED_STEPS = { descent: 60, campaign: 30, duel: 3 };
/** A longer Descent is abandoned, to keep the repository small. */
const MOST_STEPS = 200;
const SETUPS = [
  ...MODES.map((mode) => completeSetup({ mode, seed })),
  completeSetup({ mode: 'descent', seed, ruleset: 'standard' }),
];

for (const setup of SETUPS) {
  const [{ mode }, id] = [setup, rulesetIdOf(setup)];
  for (const kind of ['finished', 'unfinished']) {
    const file = `test/fixtures/runs/${mode}-${kind}-format${FORMAT_OF[id]}-rules${SHIPPED[id].version}.jsonl`;
    if (existsSync(file)) continue;
    const session = startRun(file, setup, SHIPPED);
    // Only the expert makes use of a build.
    const bot = makeBot(mode, id === 'classic' ? 'naive' : 'expert', { seed });
    const steps = kind === 'finished' ? MOST_STEPS : UNFINISHED_STEPS[mode];
    while (!session.frame().outcome && session.frame().step < steps) {
      if (!session.submit(bot(session.game)).accepted) throw new Error('The bot broke a rule.');
    }
    if (kind === 'finished') session.submit({ type: mode === 'descent' ? 'abandon' : 'forfeit' });
    session.close();
    console.log(session.saveProblem ?? `${file}: ${session.frame().step} steps`);
  }
}
