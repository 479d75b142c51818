import { parse } from 'node:path';
import { rulesetIdOf } from '../core/rulesets';
import type { Header, StepLine } from './journal/format';
import { printable } from './text';
import type { RunEntry } from './types';

/** A run's id is the name of its file, so a friend's run joins the history by being copied in. */
export function idOf(file: string): string {
  return printable(parse(file).name);
}

export function summaryFileOf(file: string): string {
  return `${file.replace(/\.jsonl$/, '')}.summary.txt`;
}

export function entryOf(file: string, header: Header, last: StepLine, modified: Date): RunEntry {
  const { setup, started } = header;
  return {
    id: idOf(file),
    mode: setup.mode,
    seed: setup.seed,
    outcome: last.end?.ending.outcome ?? null,
    score: last.score,
    stage: last.stage,
    steps: last.step,
    ruleset: rulesetIdOf(setup),
    class: last.class ?? null,
    setup,
    ending: last.end?.ending ?? null,
    started,
    played: last.end?.at ?? modified.toISOString(),
    file,
    ...(last.assisted && { assisted: true }),
    ...(header.practice && { practice: header.practice }),
  };
}
