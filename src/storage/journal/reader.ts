import type { Ruleset, Rulesets } from '../../content/ruleset';
import type { Snapshot } from '../../game/snapshot';
import { Failure } from '../failure';
import { rulesetOf } from '../mods/carried';
import { checkWorld } from '../schema/world';
import { Damage, MAX_SNAPSHOT_GAP, MAX_UNPACKED_BYTES, type Header, type StepLine } from './format';
import { Unpacker } from './packing';
import { parseJson, parseStep, readHeader, type PlacedLine } from './parse';
import { apply } from './patch';
import { RunFile } from './run-file';
import type { Contents } from './writer';

/** A step with its state unpacked: the whole world, or a patch from the step before. */
export type StoredStep = StepLine & { world?: Snapshot; change?: unknown };

/** Validated steps of a run: consecutive, and starting with a snapshot. */
export interface Journal {
  path: string;
  header: Header;
  ruleset: Ruleset;
  steps: StoredStep[];
  modified: Date;
  contents: Contents;
}

/** A snapshot's line and those that build on it, from the latest such stretch back to the first. */
function* linesBackwards(file: RunFile): Generator<PlacedLine[]> {
  let stretch: PlacedLine[] = [];
  let later: PlacedLine | undefined;
  for (const text of file.linesBackwards()) {
    const line = parseStep(file, text);
    if (later && (later.step !== line.step + 1 || line.end)) {
      throw file.damaged(later.offset, `step ${later.step} cannot follow step ${line.step}`);
    }
    stretch.push((later = line));
    if (stretch.length > MAX_SNAPSHOT_GAP) throw file.damaged(line.offset, 'a snapshot is missing');
    if (line.rules === undefined) continue;
    yield stretch.reverse();
    stretch = [];
  }
  if (later?.step !== 0 || stretch.length > 0) {
    throw file.damaged(later?.offset ?? file.contents.whole.length, 'the first step is missing');
  }
}

/** The same stretches, with every world along them validated. None is read before it is asked for. */
function* stretchesBackwards(
  file: RunFile,
  header: Header,
  ruleset: Ruleset,
): Generator<StoredStep[]> {
  let unpacked = 0;
  for (const lines of linesBackwards(file)) {
    const unpacker = new Unpacker();
    let world: Snapshot | undefined;
    yield lines.map((line, index) =>
      file.at(line, () => {
        const json = unpacker.unpack(line.state);
        unpacked += json.length;
        if (unpacked > MAX_UNPACKED_BYTES) throw new Damage('it unpacks to too much');
        const state = parseJson(json);
        world = checkWorld(index === 0 ? state : apply(world, state), world, ruleset);
        const run = world.entities.run?.Run;
        if (run?.step !== line.step || run.setup.mode !== header.setup.mode) {
          throw new Damage('its world belongs to another run or step');
        }
        return index === 0 ? { ...line, world } : { ...line, change: state };
      }),
    );
  }
}

function journalOf(
  file: RunFile,
  header: Header,
  ruleset: Ruleset,
  latestFirst: StoredStep[][],
): Journal {
  const steps = latestFirst.reverse().flat();
  const { path, modified, contents } = file;
  return { path, header, ruleset, steps, modified, contents };
}

export function readWhole(path: string, rulesets: Rulesets): Journal {
  const file = new RunFile(path);
  const header = readHeader(file);
  const ruleset = file.at(file.firstLine(), () => rulesetOf(header, rulesets));
  return journalOf(file, header, ruleset, [...stretchesBackwards(file, header, ruleset)]);
}

/**
 * The last snapshot and what follows, which must be sound. Earlier steps are added, up to `wanted`,
 * for as far back as they are sound too.
 */
export function readLatest(path: string, wanted: number, rulesets: Rulesets): Journal {
  const file = new RunFile(path);
  const header = readHeader(file);
  const ruleset = file.at(file.firstLine(), () => rulesetOf(header, rulesets));
  const stretches: StoredStep[][] = [];
  let count = 0;
  try {
    for (const stretch of stretchesBackwards(file, header, ruleset)) {
      stretches.push(stretch);
      count += stretch.length;
      if (count >= wanted) break;
    }
  } catch (error) {
    if (count === 0 || !(error instanceof Failure)) throw error;
  }
  return journalOf(file, header, ruleset, stretches);
}
