import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { version } from '../../../package.json';
import { at } from '../../core/lists';
import { keepReview, keptReview } from '../../storage/reviews';
import type { Replay } from '../../storage/types';
import { LEARNED } from '../master/chance';
import { findings as findingsShape, type Findings, type Study } from './findings';
import { reviewFrom, type Review } from './review';
import { chanceNow } from './study';
import type { Analyst, Result, Task } from './tasks';

/* Shares a review out among analysts, and keeps it when it is done. */

export interface Progress {
  /** The chance at each step that has been looked at so far. The first few span the whole run. */
  chances: ReadonlyMap<number, number>;
  /** From 0 to 1. */
  share: number;
}

export interface Commission {
  hire: (file: string) => Analyst;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

const SKETCH_STEPS = 24;
/** A Descent has about as many floors, and no floor is split. */
const MOST_ANALYSTS = 6;

/** A review by other weights or under other rules would no longer agree with the advice. */
const editionFor = ({ ruleset }: Replay): string =>
  `${version} ${ruleset.version} ${crc32(JSON.stringify(LEARNED))}`;

/** The review that was made before, if it still holds. */
export function recallReview(replay: Replay): Review | undefined {
  const kept = findingsShape.safeParse(keptReview(replay.entry, editionFor(replay))).data;
  const isWhole =
    kept?.studies.length === replay.lastStep && kept.studies.every(({ step }, i) => step === i);
  return isWhole ? reviewFrom(kept) : undefined;
}

/** The expert remembers its way round a floor, so a floor is one task. The longest come first. */
function studyTasks({ entry, chapters, lastStep }: Replay): Task[] {
  const breaks = chapters.filter(({ kind }) => entry.mode !== 'descent' || kind === 'floor');
  const starts = [...new Set([0, ...breaks.map(({ step }) => step)])];
  return starts
    .map((first, index) => ({ to: 'study' as const, first, end: starts[index + 1] ?? lastStep }))
    .sort((a, b) => b.end - b.first - (a.end - a.first));
}

/** A first picture of the whole run. It is quicker to make than a thread is to start. */
async function sketch(replay: Replay, signal: AbortSignal): Promise<Map<number, number>> {
  const chances = new Map<number, number>();
  for (let index = 0; index <= SKETCH_STEPS && !signal.aborted; index++) {
    const step = Math.round((index * replay.lastStep) / SKETCH_STEPS);
    if (!chances.has(step)) chances.set(step, chanceNow(replay.game(step)));
    await nextTurn();
  }
  return chances;
}

async function shareOut(
  tasks: Task[],
  analysts: Analyst[],
  hear: (it: Result) => void,
): Promise<void> {
  await Promise.all(
    analysts.map(async (analyst) => {
      for (let task = tasks.shift(); task; task = tasks.shift()) await analyst.work(task, hear);
    }),
  );
}

async function find(
  replay: Replay,
  analysts: Analyst[],
  chances: Map<number, number>,
  onProgress: Commission['onProgress'],
): Promise<Findings> {
  const { lastStep } = replay;
  const studies: Study[] = [];
  const reasons: Findings['reasons'] = {};
  let studied = 0;
  function hear(result: Result): void {
    if ('reason' in result) return void (reasons[result.step] = result.reason);
    studies[result.study.step] = result.study;
    chances.set(result.study.step, result.study.winChance);
    onProgress?.({ chances, share: ++studied / (lastStep + 1) });
  }

  onProgress?.({ chances, share: 0 });
  await shareOut(studyTasks(replay), analysts, hear);
  const findings: Findings = { studies, end: chances.get(lastStep) ?? 0, reasons };
  const explanations = reviewFrom(findings)
    .turningPoints.filter(({ cause }) => cause === 'choice')
    .map(({ step }): Task => ({ to: 'explain', step, best: at(studies, step).best }));
  await shareOut(explanations, analysts, hear);
  return findings;
}

/** Resolves with `undefined` if the signal stops it. The result is the same with any number of threads. */
export async function reviewRun(
  replay: Replay,
  commission: Commission,
): Promise<Review | undefined> {
  const recalled = recallReview(replay);
  if (recalled) return recalled;
  const { hire, onProgress, signal = new AbortController().signal } = commission;
  const chances = await sketch(replay, signal);
  if (signal.aborted) return undefined;
  const length = Math.min(availableParallelism(), MOST_ANALYSTS);
  const analysts = Array.from({ length }, () => hire(replay.entry.file));
  try {
    const stopped = once(signal, 'abort').then(() => undefined);
    const findings = await Promise.race([find(replay, analysts, chances, onProgress), stopped]);
    if (!findings) return undefined;
    const review = reviewFrom(findings);
    keepReview(replay.entry, { edition: editionFor(replay), accuracy: review.accuracy }, findings);
    return review;
  } finally {
    for (const analyst of analysts) analyst.dismiss();
  }
}
