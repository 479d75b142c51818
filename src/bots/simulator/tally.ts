import { keyIn } from '../../content/forms';
import { ELEMENTS } from '../../core/elements';
import { eventsOf, type GameEvent } from '../../core/events';
import { keysOf } from '../../core/lists';
import type { Frame } from '../../game/types';
import type { View } from '../../game/views';
import type { RunRecord } from './records';

export type Counts = Record<string, number>;

/**
 * What a number of runs came to. It holds only whole numbers, which add up to the same in any
 * order, so the results do not depend on which thread played which run.
 */
export interface Tally {
  totals: {
    runs: number;
    wins: number;
    draws: number;
    decisions: number;
    battleDecisionsInWins: number;
    heroTurns: number;
    heroDefences: number;
  };
  /** By the Descent's floor, or the Campaign's battle. */
  deathsByStage: Counts;
  deathsByMonster: Counts;
  damageByMember: Counts;
  spellDamageByWizard: Counts;
  runsByRelic: Counts;
  winsByRelic: Counts;
  runsByClass: Counts;
  winsByClass: Counts;
  /** By kind and key, such as `spell fireball+`. */
  offered: Counts;
  picked: Counts;
  /** The first runs of a Descent, in the order in which they finished. */
  records: RunRecord[];
}

export function emptyTally(): Tally {
  return {
    totals: {
      runs: 0,
      wins: 0,
      draws: 0,
      decisions: 0,
      battleDecisionsInWins: 0,
      heroTurns: 0,
      heroDefences: 0,
    },
    deathsByStage: {},
    deathsByMonster: {},
    damageByMember: {},
    spellDamageByWizard: {},
    runsByRelic: {},
    winsByRelic: {},
    runsByClass: {},
    winsByClass: {},
    offered: {},
    picked: {},
    records: [],
  };
}

function add(counts: Counts, key: string | number, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

export function addTally(total: Tally, { records, ...part }: Tally): void {
  total.records.push(...records);
  for (const table of keysOf(part)) {
    for (const [key, amount] of Object.entries(part[table])) add(total[table], key, amount);
  }
}

const PARTY: readonly string[] = ['hero', ...ELEMENTS];

/** Counts one run from what its player saw and did. */
export class RunCounter {
  readonly tally = emptyTally();
  private battleDecisions = 0;

  step(before: Frame, after: Frame): void {
    const { totals, damageByMember, spellDamageByWizard } = this.tally;
    totals.decisions++;
    if (before.view.scene === 'battle') {
      this.battleDecisions++;
      if (before.view.phase === 'hero') totals.heroTurns++;
    }
    for (const event of after.events) {
      // The event says what really happened: a defence that became a rest is not one.
      if (event.type === 'move' && event.unit === 'hero' && event.move === 'defend') {
        totals.heroDefences++;
      }
      if (event.type !== 'damage') continue;
      const byParty = PARTY.includes(event.source) && !PARTY.includes(event.target);
      if (byParty || after.mode === 'duel') add(damageByMember, event.source, event.amount);
      if (byParty && event.cause === 'spell') add(spellDamageByWizard, event.source, event.amount);
    }
    this.countOffers(before.view, after.events);
    if (after.outcome !== null) this.finish(after);
  }

  private countOffers(view: View, events: readonly GameEvent[]): void {
    const { offered, picked } = this.tally;
    if (view.scene === 'relic-choice') {
      for (const relic of view.offer) add(offered, `relic ${relic}`);
      for (const { relic } of eventsOf(events, 'relic-taken')) add(picked, `relic ${relic}`);
    } else if (view.scene === 'draft' && view.kind !== 'level') {
      for (const key of view.choices) add(offered, `${view.kind} ${key}`);
      for (const event of eventsOf(events, 'drafted')) add(picked, `${view.kind} ${keyIn(event)}`);
    }
  }

  private finish({ outcome, ending, view }: Frame): void {
    const { tally } = this;
    const won = outcome === 'won' || outcome === 'a';
    tally.totals.runs = 1;
    tally.totals.wins = Number(won);
    tally.totals.draws = Number(outcome === 'draw');
    if (won) tally.totals.battleDecisionsInWins = this.battleDecisions;
    if (outcome === 'lost') {
      if ('depth' in view) add(tally.deathsByStage, view.depth);
      if ('battle' in view) add(tally.deathsByStage, view.battle);
      add(tally.deathsByMonster, ending?.by ?? 'unknown');
    }
    if ('hero' in view && view.hero.class) {
      add(tally.runsByClass, view.hero.class);
      add(tally.winsByClass, view.hero.class, Number(won));
    }
    for (const relic of 'relics' in view ? view.relics : []) {
      add(tally.runsByRelic, relic);
      add(tally.winsByRelic, relic, Number(won));
    }
  }
}
