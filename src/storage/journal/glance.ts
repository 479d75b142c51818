import { entryOf } from '../entry';
import type { RunEntry } from '../types';
import { parseStep, readHeader } from './parse';
import { RunFile } from './run-file';

/** A run's line in the history, from its first line and its last alone. */
export function glanceAt(path: string): RunEntry {
  return RunFile.read(path, (file) => {
    const header = readHeader(file);
    const [last] = file.linesBackwards();
    if (!last) throw file.damaged(file.end.whole, 'the first step is missing');
    return entryOf(path, header, parseStep(file, last), file.stats.mtime);
  });
}
