import type { Estimate } from '../bots/simulator/intervals';
import type { Balance, Results } from '../bots/simulator/results';
import type { Counts } from '../bots/simulator/tally';
import { MANY, type Targets } from '../bots/simulator/targets';
import type { Ruleset } from '../content/ruleset';
import { keysOf, sum } from '../core/lists';
import { listOf } from '../ui/text/phrases';

const BAR_WIDTH = 30;
const MOST_MONSTERS_SHOWN = 12;

interface Bar {
  label: string;
  value: number;
  note: string;
}

function percent(share: number | null): string {
  return share === null ? 'n/a' : `${(100 * share).toFixed(1)}%`;
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** In ASCII, so that a report reads the same in a terminal, a log and a bug report. */
function drawBar(share: number, filler: string): string {
  return '#'.repeat(Math.ceil(share * BAR_WIDTH)).padEnd(BAR_WIDTH, filler);
}

/** A bar of full length stands for `scale`. */
function chart(title: string, bars: readonly Bar[], scale?: number): string[] {
  if (bars.length === 0) return [];
  const longest = scale ?? Math.max(Number.MIN_VALUE, ...bars.map((bar) => bar.value));
  const width = Math.max(...bars.map((bar) => bar.label.length));
  const line = ({ label, value, note }: Bar): string =>
    `  ${label.padEnd(width)}  ${drawBar(value / longest, ' ')}  ${note}`;
  return ['', title, ...bars.map(line)];
}

function deathBars(deaths: Counts, labels: readonly string[]): Bar[] {
  const total = sum(Object.values(deaths));
  if (total === 0) return [];
  return labels.map((label) => {
    const value = deaths[label] ?? 0;
    return { label, value, note: `${percent(value / total).padStart(6)}  ${value}` };
  });
}

function upTo(last: number): string[] {
  return Array.from({ length: last }, (_, index) => String(index + 1));
}

function deathCharts(ruleset: Ruleset, results: Results): string[] {
  const { deathsByFloor = {}, deathsByBattle = {}, deathsByMonster = {} } = results;
  const killers = Object.keys(deathsByMonster);
  const shown = killers.slice(0, MOST_MONSTERS_SHOWN);
  const which =
    shown.length < killers.length ? ` (the top ${shown.length} of ${killers.length})` : '';
  return [
    ...chart('Deaths by floor', deathBars(deathsByFloor, upTo(ruleset.floors.length))),
    ...chart('Deaths by battle', deathBars(deathsByBattle, upTo(ruleset.campaign.battles.length))),
    ...chart(`Deaths by monster${which}`, deathBars(deathsByMonster, shown)),
  ];
}

function pickCharts(ruleset: Ruleset, { offers }: Results): string[] {
  const entryOf = { technique: ruleset.move, spell: ruleset.spell, relic: ruleset.relic };
  return keysOf(entryOf).flatMap((kind) => {
    const bars = Object.entries(offers?.[kind] ?? {}).map(([key, { offered, pickRate }]) => ({
      label: entryOf[kind](key).name,
      value: pickRate,
      note: `${percent(pickRate).padStart(6)}  of ${counted(offered, 'offer')}`,
    }));
    return chart(
      `Pick rate of each ${kind}`,
      bars.sort((a, b) => b.value - a.value),
      1,
    );
  });
}

function balanceLines(balance: Balance): string[] {
  const spells = Object.entries(balance.spellDamageShare).map(
    ([wizard, share]) => `${wizard} ${percent(share)}`,
  );
  return [
    '',
    'Balance',
    `  Runs past floor 2              ${percent(balance.pastFloor2)}`,
    `  Deaths on the deadliest floor  ${percent(balance.deadliestFloorShare)}`,
    `  Hero's turns spent defending   ${percent(balance.defendShare)}`,
    `  Battle decisions in a win      ${balance.battleDecisionsPerWin?.toFixed(0) ?? 'n/a'}`,
    `  Spell damage  ${spells.join(', ')}`,
  ];
}

function withInterval(
  estimate: Estimate | null,
  show: (value: number) => string = percent,
): string {
  return estimate ? `${show(estimate.value)} (${estimate.interval.map(show).join(' to ')})` : 'n/a';
}

function targetLines(targets: Targets): string[] {
  const { deathsByAct, sharedByWins, inNoWin, inManyWins } = targets;
  const row = (label: string, estimate: Estimate | null, show?: (it: number) => string): string =>
    `  ${label.padEnd(33)}  ${withInterval(estimate, show)}`;
  const many = Object.entries(inManyWins);
  return [
    '',
    'Targets, with 95% intervals',
    row('Runs past floor 2', targets.pastFloor2),
    row('Safe battles', targets.safeBattles),
    row('Battles in a win', targets.battlesPerWin, (it) => it.toFixed(1)),
    row('Battle decisions in a win', targets.battleDecisionsPerWin, (it) => it.toFixed(0)),
    ...Object.entries(deathsByAct).map(([act, share]) => row(`Deaths in act ${act}`, share)),
    row('Deaths on the deadliest floor', targets.deadliestFloor),
    row('Monster kinds shared by two wins', sharedByWins.monsterKinds),
    row('Relics shared by two wins', sharedByWins.relics),
    row('Casts shared by two wins', sharedByWins.casts),
    '',
    `Entries in over ${MANY * 100}% of the wins that could hold them: ${many.length}`,
    ...many.map(([name, share]) => row(name, share)),
    '',
    `Entries in none of the wins that could hold them: ${inNoWin.length}`,
    ...inNoWin.map((name) => `  ${name}`),
  ];
}

export function reportLines(ruleset: Ruleset, results: Results): string[] {
  const { mode, bot, without, seed, runs, wins, losses, draws, decisions, seconds } = results;
  const [low, high] = results.confidenceInterval;
  const damage = Object.entries(results.damageShare).map(([label, value]) => ({
    label,
    value,
    note: percent(value).padStart(6),
  }));
  const relics = Object.entries(results.relics ?? {})
    .sort(([, a], [, b]) => b.winRate - a.winRate)
    .map(([id, relic]) => ({
      label: ruleset.relic(id).name,
      value: relic.winRate,
      note: `${percent(relic.winRate).padStart(6)}  of ${counted(relic.runs, 'run')}`,
    }));
  const classes = Object.entries(results.classes ?? {}).map(([id, it]) => ({
    label: ruleset.heroClass(id).name,
    value: it.winRate,
    note: `${withInterval({ value: it.winRate, interval: it.confidenceInterval })} of ${it.runs}`,
  }));
  return [
    `${mode}${mode === 'descent' ? ` (${results.ruleset} rules${results.mods ? `, with ${listOf(results.mods)}` : ''})` : ''}, played by ${bot}${without ? ` without ${without}` : ''}${results.habit ? ` with the habit ${results.habit}` : ''}, seed ${seed}`,
    ...(results.interrupted ? ['Interrupted: these are the runs that had finished.'] : []),
    `${counted(runs, 'run')} and ${counted(decisions, 'decision')} in ${seconds.toFixed(1)} s`,
    `Won ${wins}, lost ${losses}${mode === 'duel' ? `, drew ${draws}` : ''}`,
    `Win rate ${percent(results.winRate)} (95% interval ${percent(low)} to ${percent(high)})`,
    ...chart('Win rate by class', classes, 1),
    ...deathCharts(ruleset, results),
    ...chart('Share of damage dealt', damage),
    ...chart('Win rate of the runs that took each relic', relics, 1),
    ...pickCharts(ruleset, results),
    ...(results.balance ? balanceLines(results.balance) : []),
    ...(results.targets ? targetLines(results.targets) : []),
  ];
}

export function progressLine(done: number, wins: number, runs: number): string {
  return `[${drawBar(done / runs, '-')}] ${done}/${runs} runs, ${percent(wins / done)} won`;
}
