/**
 * Records a finished and an unfinished run of each mode in test/fixtures/runs. The names carry both
 * versions, so the files of an older release stay beside them and go on being tested.
 */
import { rmSync } from 'node:fs';
import { makeBot } from '../src/bots/registry';
import { completeSetup } from '../src/cli/setup';
import { SHIPPED } from '../src/content/shipped';
import { MODES } from '../src/core/modes';
import { RULES_VERSION } from '../src/game/version';
import { FORMAT_VERSION } from '../src/storage/journal/format';
import { startRun } from '../src/storage/new-run';

const seed = 'fixture';
const UNFINISHED_STEPS = { descent: 60, campaign: 30, duel: 3 };
/** A longer Descent is abandoned, to keep the repository small. */
const MOST_STEPS = 400;

for (const mode of MODES) {
  for (const kind of ['finished', 'unfinished']) {
    const file = `test/fixtures/runs/${mode}-${kind}-format${FORMAT_VERSION}-rules${RULES_VERSION}.jsonl`;
    rmSync(file, { force: true });
    const session = startRun(file, completeSetup({ mode, seed }), SHIPPED.classic);
    const bot = makeBot(mode, 'naive', { seed });
    const steps = kind === 'finished' ? MOST_STEPS : UNFINISHED_STEPS[mode];
    while (!session.frame().outcome && session.frame().step < steps) {
      if (!session.submit(bot(session.game)).accepted) throw new Error('The bot broke a rule.');
    }
    if (kind === 'finished') session.submit({ type: mode === 'descent' ? 'abandon' : 'forfeit' });
    session.close();
    console.log(session.saveProblem ?? `${file}: ${session.frame().step} steps`);
  }
}
