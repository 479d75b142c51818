import type { Ruleset } from '../../content/ruleset';
import { moveOf, type StrikeAim } from '../../content/schema/monsters';
import { amountOf, type Effect } from '../../content/vocabulary/effects';
import type { MonsterMoment } from '../../content/vocabulary/passives';
import type { Figure } from '../../core/figure';
import { sum } from '../../core/lists';
import type { Matchup } from '../../game/fork/lookahead';
import type { DescentBattleView, MonsterView } from '../../game/views';
import { WEIGHTS } from './weights';

/*
 * What a monster will cost the party in the rounds to come. Those rounds are not played out, so
 * these are rules of thumb, applied to its description as a player would.
 */

/** How many rounds ahead a pattern is followed. After that, their mean cost repeats. */
const HORIZON = 6;

export const SHARES: Readonly<Record<StrikeAim, { hero: number; wizard: number }>> = {
  hero: { hero: 1, wizard: 0 },
  wizard: { hero: 0, wizard: 1 },
  any: { hero: 0.5, wizard: 0.5 },
  weakest: { hero: 0.15, wizard: 0.85 },
  both: { hero: 1, wizard: 1 },
};

/** A figure as it will be after so many rounds, when the statuses that fade before then are gone. */
export function later({ base, terms }: Figure, rounds: number): number {
  let [added, factor] = [0, 1];
  for (const term of terms) {
    if (term.rounds !== undefined && term.rounds <= rounds) continue;
    added += term.add ?? 0;
    factor *= 1 + (term.percent ?? 0) / 100;
  }
  return Math.max(0, (base + added) * factor);
}

/** A rough price for something that a monster has yet to do. */
function priceOf(ruleset: Ruleset, effect: Effect, monster: MonsterView): number {
  if (effect.do === 'summon') return monster.blow.max * 1.2;
  if (effect.do === 'mend') return (monster.maxHp * effect.percent * 0.3) / 100;
  if (effect.do === 'damage') return amountOf(effect, monster.level);
  if (effect.do !== 'status') return effect.do === 'heal' ? 0 : 1;
  const { harmful, soaks } = ruleset.status(effect.status);
  return amountOf(effect, monster.level) * (harmful ? WEIGHTS.ailment : soaks ? 0.4 : 2.5);
}

export function answersTo(ruleset: Ruleset, monster: MonsterView, moment: MonsterMoment): Effect[] {
  return ruleset.monster(monster.kind).triggers?.find(({ on }) => on === moment)?.effects ?? [];
}

export function priceOfAll(
  ruleset: Ruleset,
  effects: readonly Effect[],
  monster: MonsterView,
): number {
  return sum(effects.map((effect) => priceOf(ruleset, effect, monster)));
}

/** The running total of a monster's cost over the next rounds, starting from 0 for none. */
export function threatAhead(
  ruleset: Ruleset,
  view: DescentBattleView,
  monster: MonsterView,
  { blow, block }: Matchup,
  canDefend: boolean,
): number[] {
  const kind = ruleset.monster(monster.kind);
  const { calmRounds, ragePercent } = ruleset.battles[view.rules];
  const upkeep = priceOfAll(ruleset, answersTo(ruleset, monster, 'round-end'), monster);
  let roundsLost = 0;
  for (const [id, points = 0] of Object.entries(monster.statuses))
    if (ruleset.status(id).prevents?.includes('moving')) roundsLost = Math.max(roundsLost, points);

  const totals = Array<number>(Math.min(HORIZON, roundsLost) + 1).fill(0);
  let cost = 0;
  for (let ahead = roundsLost; ahead < HORIZON; ahead++) {
    const { strike, effects } = moveOf(kind, monster.phase, monster.moves + ahead - roundsLost);
    cost += upkeep + priceOfAll(ruleset, effects, monster);
    if (strike) {
      const rage = Math.max(
        view.rage,
        (view.round + ahead + 1 - (calmRounds ?? Infinity)) * ragePercent,
      );
      const size = later({ base: (blow.base * strike.percent) / 100, terms: blow.terms }, ahead);
      const { hero, wizard } = SHARES[strike.aim];
      const taken =
        size * ((100 + rage) / (100 + view.rage)) * (hero + wizard * WEIGHTS.wizardHp * 1.2);
      const stopped = canDefend ? later(block, ahead) - 1.5 : 0;
      cost += Math.min(taken, WEIGHTS.defendAbove + Math.max(taken * 0.15, taken - stopped));
    }
    totals.push(cost);
  }
  return totals;
}

/** Reads a running total at a time between two rounds, or past its end. */
export function threatWithin(totals: readonly number[], rounds: number): number {
  if (rounds <= 0) return 0;
  const whole = Math.floor(rounds);
  if (whole >= HORIZON) return ((totals[HORIZON] ?? 0) * rounds) / HORIZON;
  const before = totals[whole] ?? 0;
  return before + ((totals[whole + 1] ?? 0) - before) * (rounds - whole);
}
