import type { Ruleset } from '../../content/ruleset';
import { MODES } from '../../core/modes';
import { recordOf } from '../../storage/statistics';
import type { Chapter, ModeRecord, RunEntry, RunList } from '../../storage/types';
import { killerName } from './ending';
import { MODE_NAMES } from './names';
import { count, listOf, percent } from './phrases';

const RECENT_RUNS = 20;
const BEST_RUNS = 5;

/** "Descent, Ada, floor 3". */
export function runTitle({ setup, stage }: RunEntry): string {
  if (setup.mode === 'campaign') return `Campaign, battle ${stage}`;
  if (setup.mode === 'descent')
    return `Descent, ${setup.name}${stage > 0 ? `, floor ${stage}` : ''}`;
  return `Duel, ${setup.heroes[0].name} against ${setup.heroes[1].name}, round ${stage}`;
}

/** "slain by a Jackal". */
export function runResult(ruleset: Ruleset, { setup, outcome, ending }: RunEntry): string {
  if (outcome === null) return 'unfinished';
  if (outcome === 'draw') return 'drawn';
  if (setup.mode === 'duel') return `${setup.heroes[outcome === 'a' ? 0 : 1].name} won`;
  if (outcome === 'won') return 'won';
  if (ending?.cause === 'forfeit') return 'forfeited';
  return ending?.cause === 'abandoned'
    ? 'abandoned'
    : `slain by ${killerName(ruleset, ending?.by ?? null)}`;
}

function recordLine({ finished, wins, winRate, streak, bestStreak }: ModeRecord): string {
  if (winRate === null) return 'no wins or losses yet';
  return `${count(wins, 'win')} in ${count(finished, 'run')} (win rate ${percent(winRate)}), streak ${streak}, best streak ${bestStreak}`;
}

export function chapterTitle(ruleset: Ruleset, { kind, number, names }: Chapter): string {
  if (kind === 'round') return `Round ${number}`;
  if (kind === 'floor') return `Floor ${number}: ${ruleset.theme(names[0] ?? '').name}`;
  const foes = [...new Set(names)].map((name) => {
    const twins = names.filter((other) => other === name).length;
    return twins > 1 ? `${name} x${twins}` : name;
  });
  return `Battle ${number}: ${foes.length > 0 ? listOf(foes) : 'the rival'}`;
}

export const dayOf = (run: RunEntry): string => run.played.slice(0, 10);

export const runLine = (ruleset: Ruleset, run: RunEntry): string =>
  `${dayOf(run)}  ${runTitle(run)}: ${runResult(ruleset, run)}, score ${run.score}, seed ${run.seed}`;

/** Each played mode's record and high scores. */
export function recordLines(ruleset: Ruleset, runs: readonly RunEntry[]): string[] {
  return MODES.flatMap((mode) => {
    const record = recordOf(runs, mode);
    if (record.highScores.length === 0) return [];
    const best = record.highScores
      .slice(0, BEST_RUNS)
      .map((run) => `  ${run.score}  ${runTitle(run)}: ${runResult(ruleset, run)} (${run.id})`);
    return [`${MODE_NAMES[mode]}: ${recordLine(record)}. High scores:`, ...best];
  });
}

export function historyLines(ruleset: Ruleset, { runs }: RunList): string[] {
  if (runs.length === 0) return ['No runs yet. Start one with: battlecode'];
  const older = runs.length - RECENT_RUNS;
  const records = recordLines(ruleset, runs);
  return [
    'Runs, newest first:',
    ...runs.slice(0, RECENT_RUNS).map((run) => `  ${run.id}  ${runLine(ruleset, run)}`),
    ...(older > 0 ? [`  and ${count(older, 'older run')}, which --json lists too`] : []),
    ...(records.length > 0 ? ['', ...records] : []),
  ];
}
