import type { Snapshot } from '../../game/snapshot';
import { Failure } from '../failure';
import { checkWorld } from '../schema/world';
import { Damage, MAX_SNAPSHOT_GAP, type Header } from './format';
import { parseStep, readHeader, type StoredStep } from './parse';
import { apply } from './patch';
import { RunFile } from './run-file';
import type { FileEnd } from './writer';

/** Validated steps of a run: consecutive, and starting with a snapshot. */
export interface Journal {
  path: string;
  header: Header;
  steps: StoredStep[];
  modified: Date;
  end: FileEnd;
}

/** The world after a step, given the world before it. */
export function worldAfter(step: StoredStep, before: Snapshot | undefined): Snapshot {
  return step.world ?? (apply(before, step.change) as Snapshot);
}

/**
 * A snapshot and the steps that build on it, from the latest such stretch back to the first.
 * Each is validated only when it is asked for.
 */
function* stretchesBackwards(file: RunFile, header: Header): Generator<StoredStep[]> {
  let stretch: StoredStep[] = [];
  let later: StoredStep | undefined;
  for (const line of file.linesBackwards()) {
    const step = parseStep(file, line);
    if (later && (later.step !== step.step + 1 || step.end)) {
      throw file.damaged(later.offset, `step ${later.step} cannot follow step ${step.step}`);
    }
    stretch.push((later = step));
    if (stretch.length > MAX_SNAPSHOT_GAP) throw file.damaged(line.offset, 'a snapshot is missing');
    if (!step.world) continue;
    checkStretch(file, header, stretch.reverse());
    yield stretch;
    stretch = [];
  }
  if (later?.step !== 0 || stretch.length > 0) {
    throw file.damaged(later?.offset ?? file.end.whole, 'the first step is missing');
  }
}

function checkStretch(file: RunFile, header: Header, stretch: StoredStep[]): void {
  let before: Snapshot | undefined;
  for (const step of stretch) {
    before = file.at(step, () => {
      const world = checkWorld(worldAfter(step, before), before);
      const run = world.entities.run?.Run;
      if (run?.step !== step.step || run.setup.mode !== header.setup.mode) {
        throw new Damage('its world belongs to another run or step');
      }
      return world;
    });
  }
}

function journalOf(file: RunFile, header: Header, latestFirst: StoredStep[][]): Journal {
  const steps = latestFirst.reverse().flat();
  return { path: file.path, header, steps, modified: file.stats.mtime, end: file.end };
}

export function readWhole(path: string): Journal {
  return RunFile.read(path, (file) => {
    const header = readHeader(file);
    return journalOf(file, header, [...stretchesBackwards(file, header)]);
  });
}

/**
 * The last snapshot and what follows, which must be sound. Earlier steps are added, up to `wanted`,
 * for as far back as they are sound too.
 */
export function readLatest(path: string, wanted: number): Journal {
  return RunFile.read(path, (file) => {
    const header = readHeader(file);
    const stretches: StoredStep[][] = [];
    let count = 0;
    try {
      for (const stretch of stretchesBackwards(file, header)) {
        stretches.push(stretch);
        count += stretch.length;
        if (count >= wanted) break;
      }
    } catch (error) {
      if (count === 0 || !(error instanceof Failure)) throw error;
    }
    return journalOf(file, header, stretches);
  });
}
