import type { Ruleset } from '../../content/ruleset';
import { ELEMENTS } from '../../core/elements';
import { sum } from '../../core/lists';
import type { Mode, RulesetId } from '../../core/modes';
import { rulesetIdOf } from '../../core/rulesets';
import type { Habit, Handicap, PlayerName } from '../bot';
import { wilsonInterval } from './intervals';
import type { Experiment } from './play';
import type { Counts, Tally } from './tally';
import { targetsOf, type Targets } from './targets';

/** The measures by which the Descent is balanced. One with nothing to measure is `null`. */
export interface Balance {
  pastFloor2: number | null;
  heroDamageShare: number | null;
  spellDamageShare: Record<string, number | null>;
  /** Of all deaths, the share on the floor that has most. */
  deadliestFloorShare: number | null;
  defendShare: number | null;
  battleDecisionsPerWin: number | null;
}

type WinRate = { runs: number; wins: number; winRate: number };
type WinRates = Record<string, WinRate>;
type PickRates = Record<string, { offered: number; picked: number; pickRate: number }>;

/** What `simulate --json` prints. Rates and shares run from 0 to 1. */
export interface Results {
  mode: Mode;
  ruleset: RulesetId;
  /** Their names. */
  mods?: string[];
  bot: PlayerName;
  without: Handicap | null;
  habit?: Habit;
  seed: string;
  runs: number;
  wins: number;
  losses: number;
  draws: number;
  winRate: number | null;
  confidenceInterval: [number, number];
  decisions: number;
  seconds: number;
  interrupted: boolean;
  damageShare: Counts;
  deathsByFloor?: Counts;
  deathsByBattle?: Counts;
  deathsByMonster?: Counts;
  relics?: WinRates;
  classes?: Record<string, WinRate & { confidenceInterval: [number, number] }>;
  offers?: Record<string, PickRates>;
  balance?: Balance;
  targets?: Targets;
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function totalOf(counts: Counts): number {
  return sum(Object.values(counts));
}

/** Largest first, then by name, so that the order does not depend on which thread finished first. */
function ranked<Value>(
  counts: Counts,
  valueOf: (count: number, key: string) => Value,
): Record<string, Value> {
  const entries = Object.entries(counts).sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, count]) => [key, valueOf(count, key)]));
}

function balanceOf({ totals, deathsByStage, damageByMember, spellDamageByWizard }: Tally): Balance {
  const earlyDeaths = (deathsByStage[1] ?? 0) + (deathsByStage[2] ?? 0);
  const spellDamage = totalOf(spellDamageByWizard);
  return {
    pastFloor2: ratio(totals.runs - earlyDeaths, totals.runs),
    heroDamageShare: ratio(damageByMember.hero ?? 0, totalOf(damageByMember)),
    spellDamageShare: Object.fromEntries(
      ELEMENTS.map((wizard) => [wizard, ratio(spellDamageByWizard[wizard] ?? 0, spellDamage)]),
    ),
    deadliestFloorShare: ratio(Math.max(...Object.values(deathsByStage)), totalOf(deathsByStage)),
    defendShare: ratio(totals.heroDefences, totals.heroTurns),
    battleDecisionsPerWin: ratio(totals.battleDecisionsInWins, totals.wins),
  };
}

function winRates(runsBy: Counts, winsBy: Counts): WinRates {
  return ranked(runsBy, (runs, id) => ({
    runs,
    wins: winsBy[id] ?? 0,
    winRate: (winsBy[id] ?? 0) / runs,
  }));
}

function offersOf(tally: Tally): Record<string, PickRates> {
  const offers: Record<string, PickRates> = { technique: {}, spell: {}, relic: {} };
  for (const [name, offered] of Object.entries(ranked(tally.offered, (count) => count))) {
    const [[kind = '', key = ''], picked] = [name.split(' '), tally.picked[name] ?? 0];
    offers[kind] = { ...offers[kind], [key]: { offered, picked, pickRate: picked / offered } };
  }
  return offers;
}

function detailsOf(ruleset: Ruleset, mode: Mode, tally: Tally): Partial<Results> {
  if (mode === 'duel') return {};
  const deathsByMonster = ranked(tally.deathsByMonster, (count) => count);
  if (mode === 'campaign') return { deathsByBattle: tally.deathsByStage, deathsByMonster };
  const classes = Object.entries(winRates(tally.runsByClass, tally.winsByClass)).map(
    ([id, it]) => [id, { ...it, confidenceInterval: wilsonInterval(it.wins, it.runs) }] as const,
  );
  return {
    deathsByFloor: tally.deathsByStage,
    deathsByMonster,
    relics: winRates(tally.runsByRelic, tally.winsByRelic),
    classes: Object.fromEntries(classes),
    offers: offersOf(tally),
    balance: balanceOf(tally),
    targets: targetsOf(ruleset, tally),
  };
}

export function resultsOf(
  ruleset: Ruleset,
  { setup, bot, without, habit }: Experiment,
  tally: Tally,
  timing: Pick<Results, 'seconds' | 'interrupted'>,
): Results {
  const { runs, wins, draws, decisions } = tally.totals;
  const damage = totalOf(tally.damageByMember);
  return {
    mode: setup.mode,
    ruleset: rulesetIdOf(setup),
    ...(ruleset.mods.length > 0 && { mods: ruleset.mods.map(({ name }) => name) }),
    bot,
    without,
    ...(habit && { habit }),
    seed: setup.seed,
    runs,
    wins,
    losses: runs - wins - draws,
    draws,
    winRate: ratio(wins, runs),
    confidenceInterval: wilsonInterval(wins, runs),
    decisions,
    ...timing,
    damageShare: ranked(tally.damageByMember, (amount) => ratio(amount, damage) ?? 0),
    ...detailsOf(ruleset, setup.mode, tally),
  };
}
