import type { Rulesets } from '../content/ruleset';
import { entryOf } from './entry';
import type { StepLine } from './journal/format';
import { readWhole } from './journal/reader';
import { StoredRun } from './stored-run';
import type { Chapter, Replay } from './types';

function chaptersOf(steps: StepLine[], duel: boolean): Chapter[] {
  const chapters: Chapter[] = [];
  let battles = 0;
  for (const { step, stage, events } of steps) {
    if (duel) {
      if (chapters.at(-1)?.number !== stage) {
        chapters.push({ kind: 'round', number: stage, step, names: [] });
      }
      continue;
    }
    for (const event of events) {
      if (event.type === 'floor-entered') {
        chapters.push({ kind: 'floor', number: event.depth, step, names: [event.theme] });
      } else if (event.type === 'battle-began') {
        const names = event.monsters.map((monster) => monster.name);
        chapters.push({ kind: 'battle', number: ++battles, step, names });
      }
    }
  }
  return chapters;
}

export function openReplay(file: string, rulesets: Rulesets): Replay {
  const journal = readWhole(file, rulesets);
  const run = new StoredRun(journal);
  // A file that no game can be made of is refused here, before there is a screen to leave.
  run.game(run.last.step);
  return {
    entry: entryOf(file, journal.header, run.last, journal.modified),
    ruleset: journal.ruleset,
    lastStep: run.last.step,
    score: run.last.end?.score ?? null,
    chapters: chaptersOf(journal.steps, journal.header.setup.mode === 'duel'),
    frame: (step) => run.frame(step),
    shown: (step) => run.shown(step),
    action: (step) => run.line(step).action ?? null,
    transitions: (step) => run.transitions(step),
    game: (step) => run.game(step),
  };
}
