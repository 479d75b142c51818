import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { hasHelpNote } from './assisted';
import { errorCode, fileFailure, ifPossible } from './failure';
import type { Home } from './home';
import { isWhole, sealLine } from './journal/checksum';
import { FORMAT_VERSION, RUN_EXTENSION } from './journal/format';
import { keptAccuracy } from './reviews';
import { stampOf } from './stamp';
import { printable } from './text';
import type { RunEntry, RunList } from './types';

/*
 * The run files are the history. The index only saves opening them: a line of it counts while its
 * file keeps that stamp, and whatever is missing, stale or torn is read again.
 */

interface Indexed {
  format: number;
  name: string;
  stamp: string;
  entry: Omit<RunEntry, 'file'>;
}

function indexed({ file, ...entry }: RunEntry, stamp: string): Indexed {
  return { format: FORMAT_VERSION, name: basename(file), stamp, entry };
}

function readIndex(home: Home): { index: Map<string, Indexed>; lines: number } {
  let text = '';
  ifPossible(() => (text = readFileSync(home.historyFile, 'utf8')));
  const lines = text.split('\n').filter(isWhole);
  const rows = lines.map((line): Indexed => JSON.parse(line));
  const current = rows.filter((row) => row.format === FORMAT_VERSION);
  return { index: new Map(current.map((row) => [row.name, row])), lines: lines.length };
}

async function writeIndex(home: Home, rows: Indexed[]): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  const text = rows.map(sealLine).join('');
  ifPossible(() => writeFileAtomic.sync(home.historyFile, text, { fsync: false }));
}

/** Saves the next listing from opening a run that has just been played. */
export function noteRun(home: Home, entry: RunEntry): void {
  ifPossible(() =>
    appendFileSync(home.historyFile, sealLine(indexed(entry, stampOf(statSync(entry.file))))),
  );
}

/** Some systems put a name in capitals, and some editors add to it. */
const RUN_NAME = /\.jsonl(\.txt)?$/i;
/** Names that look like a run's, and are not of the game's own making. */
const NEAR_NAME = /\.json(?!.*\.(lock|tmp|summary\.txt|assisted|review)$)/i;

function namesIn({ runs }: Home): string[] {
  try {
    return readdirSync(runs);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw fileFailure('read', runs, error);
  }
}

export function runFileNames(home: Home): string[] {
  return namesIn(home).filter((name) => RUN_NAME.test(name));
}

function passedOver(home: Home): string[] {
  return namesIn(home)
    .filter((name) => NEAR_NAME.test(name) && !RUN_NAME.test(name))
    .map((name) => printable(join(home.runs, name)))
    .map((file) => `${file} is not listed, because its name does not end in ${RUN_EXTENSION}.`);
}

async function list(home: Home): Promise<RunList> {
  const { index, lines } = readIndex(home);
  const rows: Indexed[] = [];
  const problems: string[] = [];
  let stale = false;
  for (const name of runFileNames(home)) {
    const file = join(home.runs, name);
    const row = index.get(name);
    try {
      const stamp = stampOf(statSync(file));
      if (row?.stamp === stamp) {
        rows.push(row);
      } else {
        rows.push(indexed((await import('./journal/parse')).glanceAt(file), stamp));
        stale = true;
      }
    } catch (error) {
      problems.push(fileFailure('read', file, error).message);
    }
  }
  if (stale || lines > 2 * rows.length + 100) await writeIndex(home, rows);
  const hasReviews = namesIn(home).some((name) => name.endsWith('.review'));
  const runs = rows.map(({ entry, name }): RunEntry => {
    const file = join(home.runs, name);
    const accuracy = hasReviews ? keptAccuracy({ ...entry, file }) : undefined;
    return {
      ...entry,
      file,
      ...(accuracy !== undefined && { accuracy }),
      ...(entry.outcome === null && hasHelpNote(file) && { assisted: true }),
    };
  });
  return { runs, problems };
}

function latestFirst(time: 'started' | 'played'): (one: RunEntry, other: RunEntry) => number {
  return (one, other) => Number(one[time] < other[time]) - Number(one[time] > other[time]);
}

export async function listRuns(home: Home): Promise<RunList> {
  const { runs, problems } = await list(home);
  return { runs: runs.sort(latestFirst('started')), problems: [...problems, ...passedOver(home)] };
}

export async function unfinishedRuns(home: Home): Promise<RunList> {
  const { runs, problems } = await list(home);
  return { runs: runs.filter((run) => run.outcome === null).sort(latestFirst('played')), problems };
}
