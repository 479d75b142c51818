/**
 * Records a finished and an unfinished run of each kind of game in test/fixtures/runs. The names
 * carry both versions, and a file that is there is kept, so released ones go on being tested.
 */
import { existsSync } from 'node:fs';
import { makeBot } from '../src/bots/registry';
import { completeSetup } from '../src/cli/setup';
import { SHIPPED } from '../src/content/shipped';
import { MODES, type Setup } from '../src/core/modes';
import { rulesetIdOf } from '../src/core/rulesets';
import { FORMAT_OF } from '../src/storage/journal/format';
import { startRun, startUnsaved } from '../src/storage/new-run';
import type { Session } from '../src/storage/types';

const UNFINISHED_STEPS = { descent: 60, campaign: 30, duel: 3 };
/** A longer Descent is abandoned, to keep the repository small. */
const MOST_STEPS = 200;
const MOST_SEEDS = 100;
/** The scenes and events that a standard fixture must hold. */
const WANTED = ['stairs', 'tale', 'reinforced'];

/** Plays so many steps, and returns the names of the scenes and events that came up. */
function play(session: Session, steps: number): Set<string> {
  const { setup } = session.game;
  // Only the expert makes use of a build.
  const skill = rulesetIdOf(setup) === 'classic' ? 'naive' : 'expert';
  const bot = makeBot(setup.mode, skill, { seed: setup.seed });
  const met = new Set<string>();
  while (!session.frame().outcome && session.frame().step < steps) {
    if (!session.submit(bot(session.game)).accepted) throw new Error('The bot broke a rule.');
    const { view, events } = session.frame();
    for (const name of [view.scene, ...events.map(({ type }) => type)]) met.add(name);
  }
  return met;
}

function standardSetup(): Setup {
  for (let number = 1; number <= MOST_SEEDS; number++) {
    const seed = `fixture-${number}`;
    const setup = completeSetup({ mode: 'descent', seed, ruleset: 'standard', difficulty: 1 });
    const met = play(startUnsaved(setup, SHIPPED), MOST_STEPS);
    if (WANTED.every((name) => met.has(name))) return setup;
  }
  throw new Error(`No seed came to all of: ${WANTED.join(', ')}.`);
}

const SETUPS = [...MODES.map((mode) => completeSetup({ mode, seed: 'fixture' })), standardSetup()];

for (const setup of SETUPS) {
  const [{ mode }, id] = [setup, rulesetIdOf(setup)];
  for (const kind of ['finished', 'unfinished']) {
    const file = `test/fixtures/runs/${mode}-${kind}-format${FORMAT_OF[id]}-rules${SHIPPED[id].version}.jsonl`;
    if (existsSync(file)) continue;
    const session = startRun(file, setup, SHIPPED);
    play(session, kind === 'finished' ? MOST_STEPS : UNFINISHED_STEPS[mode]);
    if (kind === 'finished') session.submit({ type: mode === 'descent' ? 'abandon' : 'forfeit' });
    session.close();
    console.log(session.saveProblem ?? `${file}: ${session.frame().step} steps`);
  }
}
