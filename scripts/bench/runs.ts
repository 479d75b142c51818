import { join } from 'node:path';
import { makeBot } from '../../src/bots/registry';
import { SHIPPED } from '../../src/content/shipped';
import type { RulesetId, Setup } from '../../src/core/modes';
import { restoreGame, startGame } from '../../src/game/game';
import { shownFrame } from '../../src/game/shown';
import type { Snapshot } from '../../src/game/snapshot';
import type { Game } from '../../src/game/types';
import { sealLine } from '../../src/storage/journal/checksum';
import { headerOf } from '../../src/storage/journal/encoder';
import { JournalWriter } from '../../src/storage/journal/writer';
import { Recorder } from '../../src/storage/recorder';
import { RunSession } from '../../src/storage/session';
import { scratchFolder } from './processes';

/** Run files for the built game to continue, made so that no figure hangs on a seed's luck. */

const SETUP = { mode: 'descent', seed: 'bench', name: 'Bench' } as const satisfies Setup;
const SETUPS: Record<RulesetId, Setup> = {
  classic: SETUP,
  standard: { ...SETUP, ruleset: 'standard', class: 'knight', wizards: ['fire', 'ice'] },
};
const STURDY = { points: 9000, strength: 30, agility: 10 };

export interface SavedRun {
  home: string;
  file: string;
  /** The same game, in this process. */
  game: Game;
}

/** The first floor, with a hero who will live to see the last however the keys fall. */
function sturdyStart(rules: RulesetId): Snapshot {
  const game = startGame(SETUPS[rules], SHIPPED[rules]);
  game.submit({ type: 'pick-hero', hero: 0 });
  const snapshot = game.snapshot();
  const { points, ...Attributes } = STURDY;
  const full = { current: points, max: points };
  snapshot.entities.hero = { ...snapshot.entities.hero, Attributes, Health: full, Stamina: full };
  // A run file begins at step 0.
  if (snapshot.entities.run?.Run) snapshot.entities.run.Run.step = 0;
  return snapshot;
}

function save(rules: RulesetId, play: (recorder: Recorder) => RunSession): SavedRun {
  const home = scratchFolder();
  const file = join(home, 'run.jsonl');
  const header = headerOf(SETUPS[rules], SHIPPED[rules]);
  const writer = new JournalWriter(file);
  writer.add(sealLine(header));
  const session = play(new Recorder(writer, header, {}));
  session.close();
  return { home, file, game: restoreGame(session.game.snapshot(), SHIPPED[rules]) };
}

function begin(rules: RulesetId, recorder: Recorder): RunSession {
  return new RunSession(
    (hooks) => restoreGame(sturdyStart(rules), SHIPPED[rules], hooks),
    recorder,
  );
}

export function runOnFirstFloor(rules: RulesetId = 'classic'): SavedRun {
  return save(rules, (recorder) => begin(rules, recorder));
}

/** The expert's run down to the last floor, which is then emptied so that one can pace in peace. */
export function runOnLastFloor(): SavedRun {
  return save('classic', (recorder) => {
    const session = begin('classic', recorder);
    const expert = makeBot('descent', 'expert', { seed: SETUP.seed });
    for (;;) {
      const { view, outcome } = session.frame();
      if (view.scene === 'map' && view.depth === SHIPPED.classic.floors.length) break;
      if (outcome) throw new Error('The sturdy hero died. Make STURDY sturdier.');
      session.submit(expert(session.game));
    }
    const kept = Object.entries(session.game.snapshot().entities).filter(([, it]) => !it.Thing);
    const emptied = { entities: Object.fromEntries(kept) };
    const game = restoreGame(emptied, SHIPPED.classic);
    // With a past, the session carries the file on from this step rather than storing it again.
    const past = {
      frames: [shownFrame(game)],
      game: () => game,
      action: () => null,
      transitions: () => [],
    };
    const pacing = new RunSession(
      (hooks) => restoreGame(emptied, SHIPPED.classic, hooks),
      recorder,
      past,
    );
    pacing.submit({ type: 'wait' });
    return pacing;
  });
}
