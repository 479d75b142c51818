import type { Rulesets } from '../content/ruleset';
import type { Setup } from '../core/modes';
import { rulesetIdOf } from '../core/rulesets';
import { restoreGame, startGame } from '../game/game';
import type { Snapshot } from '../game/snapshot';
import { sealLine } from './journal/checksum';
import { headerOf } from './journal/encoder';
import { JournalWriter } from './journal/writer';
import { dropSummary, Recorder, type RecorderOptions } from './recorder';
import { cleanSeed } from './seeds';
import { RunSession } from './session';
import type { Session } from './types';

/** If the file cannot be made, the session starts with its saving failed. */
export function startRun(
  file: string,
  chosen: Setup,
  rulesets: Rulesets,
  options: RecorderOptions = {},
): Session {
  const setup = { ...chosen, seed: cleanSeed(chosen.seed) };
  const ruleset = rulesets[rulesetIdOf(setup)];
  const header = headerOf(setup, ruleset);
  const writer = new JournalWriter(file);
  writer.add(sealLine(header));
  const session = new RunSession(
    (hooks) => startGame(setup, ruleset, hooks),
    new Recorder(writer, header, options),
  );
  if (session.saving === 'on') dropSummary(file);
  return session;
}

export function startUnsaved(from: Setup | Snapshot, rulesets: Rulesets): Session {
  const setup = 'entities' in from ? from.entities.run?.Run?.setup : from;
  const ruleset = rulesets[setup ? rulesetIdOf(setup) : 'classic'];
  return new RunSession(
    (hooks) =>
      'entities' in from ? restoreGame(from, ruleset, hooks) : startGame(from, ruleset, hooks),
    null,
  );
}
