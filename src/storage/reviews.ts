import { closeSync, existsSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { ifPossible } from './failure';
import { isWhole, sealLine } from './journal/checksum';
import type { RunEntry } from './types';

/*
 * A review is kept beside its run, in two sealed lines: a short head, which the history reads, and
 * the findings. It can always be made again, so one that is torn or out of date is passed over.
 */

interface Head {
  /** Tells the run from another of the same name, and from itself when it was shorter. */
  run: string;
  /** Which coach made it. */
  edition: string;
  accuracy: number | null;
}

const LONGEST_HEAD = 512;

const reviewFileOf = ({ file }: RunEntry): string => `${file.replace(/\.jsonl$/, '')}.review`;

const labelOf = ({ started, steps, score }: RunEntry): string => `${started} ${steps} ${score}`;

function headIn(line: string, entry: RunEntry): Head | undefined {
  const head: Head | undefined = isWhole(line) ? JSON.parse(line) : undefined;
  return head?.run === labelOf(entry) ? head : undefined;
}

export function keepReview(entry: RunEntry, head: Omit<Head, 'run'>, findings: object): void {
  const text = sealLine({ run: labelOf(entry), ...head }) + sealLine(findings);
  ifPossible(() => writeFileSync(reviewFileOf(entry), text));
}

/** The findings as they were kept. Their shape is for the caller to check. */
export function keptReview(entry: RunEntry, edition: string): unknown {
  let findings: unknown;
  ifPossible(() => {
    const [head = '', body = ''] = readFileSync(reviewFileOf(entry), 'utf8').split('\n');
    if (headIn(head, entry)?.edition === edition && isWhole(body)) findings = JSON.parse(body);
  });
  return findings;
}

export function keptAccuracy(entry: RunEntry): number | undefined {
  if (!existsSync(reviewFileOf(entry))) return undefined;
  const start = Buffer.alloc(LONGEST_HEAD);
  let accuracy: unknown;
  ifPossible(() => {
    const file = openSync(reviewFileOf(entry), 'r');
    try {
      readSync(file, start);
    } finally {
      closeSync(file);
    }
    accuracy = headIn(start.toString().split('\n')[0] ?? '', entry)?.accuracy;
  });
  return typeof accuracy === 'number' && accuracy >= 0 && accuracy <= 1 ? accuracy : undefined;
}
