/**
 * Records a finished and an unfinished run of each kind of game in test/fixtures/runs. The names
 * carry both versions, and a file that is there is kept, so released ones go on being tested.
 * The example mods are kept in the same way, in test/fixtures/mods.
 */
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { makeBot } from '../src/bots/registry';
import { completeSetup } from '../src/cli/setup';
import type { Rulesets } from '../src/content/ruleset';
import { SHIPPED } from '../src/content/shipped';
import { MODES, type Setup } from '../src/core/modes';
import { rulesetIdOf } from '../src/core/rulesets';
import { MOD_FORMAT } from '../src/mods/format';
import { FORMAT_OF } from '../src/storage/journal/format';
import { loadMods } from '../src/storage/mods/load';
import { marksIn, marksOf } from '../src/storage/mods/marks';
import { startRun, startUnsaved } from '../src/storage/new-run';
import type { Session } from '../src/storage/types';

const UNFINISHED_STEPS = { descent: 60, campaign: 30, duel: 3 };
/** A longer Descent is abandoned, to keep the repository small. */
const MOST_STEPS = 200;
const MOST_SEEDS = 100;

/** Plays so many steps, and returns the names of the scenes, regions and events that came up. */
function play(session: Session, steps: number): Set<string> {
  const { setup } = session.game;
  // Only the expert makes use of a build.
  const skill = rulesetIdOf(setup) === 'classic' ? 'naive' : 'expert';
  const bot = makeBot(setup.mode, skill, { seed: setup.seed });
  const met = new Set<string>();
  while (!session.frame().outcome && session.frame().step < steps) {
    if (!session.submit(bot(session.game)).accepted) throw new Error('The bot broke a rule.');
    const { view, events } = session.frame();
    for (const name of [
      view.scene,
      'theme' in view ? view.theme : '',
      ...events.map(({ type }) => type),
    ])
      met.add(name);
  }
  return met;
}

/** The first seed on which a run meets all that is `wanted`. */
function standardSetup(rulesets: Rulesets, party: object, wanted: string[]): Setup {
  for (let number = 1; number <= MOST_SEEDS; number++) {
    const seed = `fixture-${number}`;
    const setup = completeSetup({ mode: 'descent', seed, ruleset: 'standard', ...party });
    const met = play(startUnsaved(setup, rulesets), MOST_STEPS);
    if (wanted.every((name) => met.has(name))) return setup;
  }
  throw new Error(`No seed came to all of: ${wanted.join(', ')}.`);
}

const MODS = `test/fixtures/mods/format${MOD_FORMAT}`;
cpSync('examples', MODS, { recursive: true, force: false });
const paths = readdirSync(MODS).map((name) => `${MODS}/${name}`);
const MODDED = { ...SHIPPED, standard: loadMods(SHIPPED.standard, paths) };

const SETUPS = [
  ...MODES.map((mode) => completeSetup({ mode, seed: 'fixture' })),
  standardSetup(SHIPPED, { difficulty: 1 }, ['stairs', 'tale', 'reinforced']),
  standardSetup(MODDED, { class: 'bombardier', mods: marksOf(MODDED.standard) }, [
    'great-hive',
    'stairs',
  ]),
];

for (const setup of SETUPS) {
  const [{ mode }, id] = [setup, rulesetIdOf(setup)];
  const isModded = marksIn(setup).length > 0;
  for (const kind of ['finished', 'unfinished']) {
    const file = `test/fixtures/runs/${mode}-${kind}-format${FORMAT_OF[id]}-rules${SHIPPED[id].version}${isModded ? `-mods${MOD_FORMAT}` : ''}.jsonl`;
    if (existsSync(file)) continue;
    const session = startRun(file, setup, isModded ? MODDED : SHIPPED);
    play(session, kind === 'finished' ? MOST_STEPS : UNFINISHED_STEPS[mode]);
    if (kind === 'finished') session.submit({ type: mode === 'descent' ? 'abandon' : 'forfeit' });
    session.close();
    console.log(session.saveProblem ?? `${file}: ${session.frame().step} steps`);
  }
}
