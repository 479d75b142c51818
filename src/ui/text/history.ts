import type { Ruleset } from '../../content/ruleset';
import { keysOf } from '../../core/lists';
import type { Setup } from '../../core/modes';
import { bestRungs, difficultyOf } from '../../storage/ladder';
import { marksIn } from '../../storage/mods/marks';
import { boardOf, boardsOf, recordOf, type Board } from '../../storage/statistics';
import type { Chapter, ModeRecord, RunEntry, RunList } from '../../storage/types';
import { killerName } from './ending';
import { BOARD_NAMES, MODE_NAMES, type BoardNames } from './names';
import { capital, count, listOf, percent, uncapital } from './phrases';

const RECENT_RUNS = 20;
const BEST_RUNS = 5;

/** The boards to show for these runs, with the Descents side by side. */
export const boardsFor = (runs: readonly RunEntry[]): Board[] =>
  keysOf(BOARD_NAMES).filter((board) => boardsOf(runs).includes(board));

/** Scripts read the lines of text, so these say "Classic" only when there is another Descent. */
export const namesAmong = (runs: readonly RunEntry[]): BoardNames =>
  runs.some((run) => boardOf(run) === 'descent')
    ? BOARD_NAMES
    : { ...BOARD_NAMES, 'classic-descent': MODE_NAMES.descent };

export const dailyLine = (today: { class?: string; difficulty?: number }): string =>
  `Today everyone plays the ${capital(today.class ?? '')}, at difficulty ${today.difficulty}.`;

/** "Best difficulty won: Gambler 0, Knight 3.", or nothing before the first win. */
export function bestRungsLine(runs: readonly RunEntry[]): string {
  const bests = Array.from(bestRungs(runs), ([id, rung]) => `${capital(id)} ${rung}`);
  return bests.length > 0 ? `Best difficulty won: ${bests.sort().join(', ')}.` : '';
}

/** "Ada the Knight, floor 3, difficulty 2". */
export function runSubject(run: RunEntry): string {
  const { setup, stage, class: heroClass } = run;
  if (setup.mode === 'campaign') return `battle ${stage}`;
  if (setup.mode === 'duel')
    return `${setup.heroes[0].name} against ${setup.heroes[1].name}, round ${stage}`;
  const hero = heroClass
    ? `${setup.name} the ${heroClass.split('-').map(capital).join(' ')}`
    : setup.name;
  const rung = difficultyOf(run);
  return `${hero}${stage > 0 ? `, floor ${stage}` : ''}${rung > 0 ? `, difficulty ${rung}` : ''}`;
}

/** "Mods: Tinker and Salt Mine", or nothing for a run that has none. */
export function modLines(setup: Setup): string[] {
  const names = marksIn(setup).map(({ name }) => name);
  return names.length > 0 ? [`${names.length > 1 ? 'Mods' : 'Mod'}: ${listOf(names)}`] : [];
}

/** "Descent, Ada the Knight, floor 3". */
export const runTitle = (run: RunEntry, names = BOARD_NAMES): string =>
  `${names[boardOf(run)]}, ${runSubject(run)}`;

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

/** What the coach has had to do with a run. */
export const marksOf = ({ practice, assisted, accuracy }: RunEntry): string[] => [
  ...(practice ? ['practice'] : []),
  ...(assisted ? ['assisted'] : []),
  ...(accuracy === undefined ? [] : [`accuracy ${percent(accuracy)}`]),
];

export const runLine = (ruleset: Ruleset, run: RunEntry, names: BoardNames): string =>
  [
    `${dayOf(run)}  ${runTitle(run, names)}: ${runResult(ruleset, run)}`,
    ...modLines(run.setup).map(uncapital),
    ...marksOf(run),
    `score ${run.score}, seed ${run.seed}`,
  ].join(', ');

/** Each played board's record and high scores. */
export function recordLines(ruleset: Ruleset, runs: readonly RunEntry[]): string[] {
  const names = namesAmong(runs);
  return boardsFor(runs).flatMap((board) => {
    const record = recordOf(runs, board);
    if (record.highScores.length === 0) return [];
    const best = record.highScores
      .slice(0, BEST_RUNS)
      .map(
        (run) =>
          `  ${run.score}  ${runTitle(run, names)}: ${[runResult(ruleset, run), ...modLines(run.setup).map(uncapital)].join(', ')} (${run.id})`,
      );
    const rungs = board === 'descent' && record.wins > 0 ? [`  ${bestRungsLine(runs)}`] : [];
    return [`${names[board]}: ${recordLine(record)}. High scores:`, ...best, ...rungs];
  });
}

export function historyLines(ruleset: Ruleset, { runs }: RunList): string[] {
  if (runs.length === 0) return ['No runs yet. Start one with: battlecode'];
  const older = runs.length - RECENT_RUNS;
  const records = recordLines(ruleset, runs);
  const names = namesAmong(runs);
  return [
    'Runs, newest first:',
    ...runs.slice(0, RECENT_RUNS).map((run) => `  ${run.id}  ${runLine(ruleset, run, names)}`),
    ...(older > 0 ? [`  and ${count(older, 'older run')}, which --json lists too`] : []),
    ...(records.length > 0 ? ['', ...records] : []),
  ];
}
