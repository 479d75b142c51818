import { rmSync } from 'node:fs';
import type { GameEvent } from '../core/events';
import type { ShownFrame } from '../game/shown';
import { dropHelpNote, hasHelpNote, leaveHelpNote } from './assisted';
import { entryOf, summaryFileOf } from './entry';
import { Failure, ifPossible } from './failure';
import { StepEncoder, type Step } from './journal/encoder';
import type { Header, Origin, StepLine } from './journal/format';
import { createWhole, type JournalWriter } from './journal/writer';
import type { Milestone, RunEntry, Summarize } from './types';

export interface RecorderOptions {
  summarize?: Summarize;
  /** Told of the run's standing when its file is closed with every step in it. */
  onClose?: (entry: RunEntry) => void;
}

const WORTH_TELLING: readonly GameEvent['type'][] = [
  'hero-made',
  'floor-entered',
  'battle-began',
  'battle-ended',
  'duel-settled',
  'joined',
  'relic-taken',
  'drafted',
  'level-up',
  'fell',
  'revived',
];

export function milestonesOf({ step, stage, events }: StepLine): Milestone[] {
  return events
    .filter((event) => WORTH_TELLING.includes(event.type))
    .map((event) => ({ step, stage, event }));
}

/** A summary that is there already tells of another run, which once had this file's name. */
export function dropSummary(runFile: string): void {
  ifPossible(() => rmSync(summaryFileOf(runFile), { force: true }));
}

/** Returns the summary's file, or `null` if it could not be made. A kill never leaves half of one. */
export function storeSummary(runFile: string, text: string): string | null {
  const file = summaryFileOf(runFile);
  dropSummary(runFile);
  return ifPossible(() => createWhole(file, Buffer.from(text))) ? file : null;
}

/** Keeps one run's file, and its summary, abreast of the game. */
export class Recorder {
  /** Why some step is not stored. */
  problem: string | null = null;
  summaryFile: string | null = null;
  /** Whether the run is known to be assisted, without looking for a note. */
  helped = false;
  private readonly encoder = new StepEncoder();
  private readonly milestones: Milestone[] = [];
  private last: StepLine | undefined;

  constructor(
    private readonly writer: JournalWriter,
    private readonly header: Header,
    private readonly options: RecorderOptions,
    /** What a continued run had been through before this process took it up. */
    private readonly earlierMilestones: () => Milestone[] = () => [],
  ) {}

  get file(): string {
    return this.writer.file;
  }

  get practice(): Origin | null {
    return this.header.practice ?? null;
  }

  /** Another process may have reviewed the run. A note that is older than the run is not about it. */
  get assisted(): boolean {
    return (this.helped ||= this.writer.hasFile && hasHelpNote(this.file));
  }

  markAssisted(): void {
    if (!this.helped && this.writer.hasFile) leaveHelpNote(this.file);
    this.helped = true;
  }

  add(step: Step): void {
    const { line, text } = this.encoder.encode({ ...step, assisted: this.assisted });
    this.writer.add(text);
    this.milestones.push(...milestonesOf(line));
    this.last = line;
  }

  flush(): boolean {
    try {
      this.writer.flush();
      this.problem = null;
      if (this.last?.assisted) dropHelpNote(this.file);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.problem = error.message;
    }
    return this.problem === null;
  }

  /** The run itself is safe by now, so a summary that cannot be written is done without. */
  writeSummary(lastFrames: ShownFrame[]): void {
    const { summarize } = this.options;
    if (!summarize || !this.last?.end) return;
    const text = summarize({
      entry: entryOf(this.file, this.header, this.last, new Date()),
      score: this.last.end.score,
      milestones: [...this.earlierMilestones(), ...this.milestones],
      lastFrames,
    });
    this.summaryFile = storeSummary(this.file, text);
  }

  close(): void {
    if (this.last && this.problem === null) {
      this.options.onClose?.(entryOf(this.file, this.header, this.last, new Date()));
    }
    this.writer.close();
  }
}
