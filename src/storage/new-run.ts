import type { Rulesets } from '../content/ruleset';
import type { GameEvent } from '../core/events';
import type { Setup } from '../core/modes';
import { rulesetIdOf } from '../core/rulesets';
import { restoreGame, startGame } from '../game/game';
import type { Snapshot } from '../game/snapshot';
import type { Game, GameOptions } from '../game/types';
import { dropHelpNote } from './assisted';
import { Failure } from './failure';
import { sealLine } from './journal/checksum';
import { headerOf } from './journal/encoder';
import { FORMAT_VERSION, type Header } from './journal/format';
import { JournalWriter } from './journal/writer';
import { dropSummary, Recorder, type RecorderOptions } from './recorder';
import { cleanSeed, makeSeed } from './seeds';
import { RunSession } from './session';
import type { Replay, Session } from './types';

/** If the file cannot be made, the session starts with its saving failed. */
function record(
  file: string,
  header: Header,
  makeGame: (hooks: GameOptions) => Game,
  options: RecorderOptions,
): Session {
  const writer = new JournalWriter(file);
  writer.add(sealLine(header));
  const session = new RunSession(makeGame, new Recorder(writer, header, options));
  if (session.saving === 'on') {
    dropSummary(file);
    dropHelpNote(file);
  }
  return session;
}

export function startRun(
  file: string,
  chosen: Setup,
  rulesets: Rulesets,
  options: RecorderOptions = {},
): Session {
  const setup = { ...chosen, seed: cleanSeed(chosen.seed) };
  const ruleset = rulesets[rulesetIdOf(setup)];
  const header = headerOf(setup, ruleset);
  return record(file, header, (hooks) => startGame(setup, ruleset, hooks), options);
}

/** Its format is the newest, because an older game would count it among the scores. */
export function startPractice(
  file: string,
  { entry, ruleset, game }: Replay,
  step: number,
  options: RecorderOptions = {},
): Session {
  const setup = { ...entry.setup, seed: makeSeed() };
  const world = game(step).reimagine(setup.seed);
  const run = world.entities.run?.Run;
  if (!run || run.ending)
    throw new Failure(`The run is over at step ${step}. Take an earlier one.`);
  run.step = 0;
  const practice = { run: entry.id, step };
  const header = { ...headerOf(setup, ruleset), format: FORMAT_VERSION, practice };
  return record(file, header, (hooks) => restoreGame(world, ruleset, hooks), options);
}

export const setupIn = (from: Setup | Snapshot): Setup | undefined =>
  'entities' in from ? from.entities.run?.Run?.setup : from;

export function startUnsaved(
  from: Setup | Snapshot,
  rulesets: Rulesets,
  events?: readonly GameEvent[],
): Session {
  const setup = setupIn(from);
  const ruleset = rulesets[setup ? rulesetIdOf(setup) : 'classic'];
  return new RunSession(
    (hooks) =>
      'entities' in from
        ? restoreGame(from, ruleset, { ...hooks, events })
        : startGame(from, ruleset, hooks),
    null,
  );
}
