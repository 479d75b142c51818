import { RAGE_PERCENT } from '../../content/battle-rules';
import { monsterKind } from '../../content/monsters';
import { moveOf, type MonsterKind, type StrikeAim } from '../../content/monsters/kind';
import { WINDED_PERCENT } from '../../content/statuses';
import { amountOf, type Effect, type MonsterMoment, type StatusId } from '../../core/effects';
import { sum } from '../../core/lists';
import type { DescentBattleView, MonsterView } from '../../game/views';
import { WEIGHTS } from './weights';

/** What a monster will cost the party, read from its description as a player would. */

/** How many rounds ahead a pattern is followed. After that, their mean cost repeats. */
const HORIZON = 6;

const SHARES: Readonly<Record<StrikeAim, { hero: number; wizard: number }>> = {
  hero: { hero: 1, wizard: 0 },
  wizard: { hero: 0, wizard: 1 },
  any: { hero: 0.5, wizard: 0.5 },
  weakest: { hero: 0.15, wizard: 0.85 },
  both: { hero: 1, wizard: 1 },
};

/** For each point of a status that a monster gives. */
const STATUS_COST: Readonly<Record<StatusId, number>> = {
  ward: 0.4,
  might: 2.5,
  undying: 0,
  poison: 1.1,
  weak: 1.5,
  brittle: 2,
  stunned: 0,
  silenced: 1,
  snared: 0.3,
  doom: 1.5,
  winded: 0,
};

function costOfEffect(effect: Effect, monster: MonsterView, depth: number): number {
  switch (effect.do) {
    case 'status':
      return STATUS_COST[effect.status] * amountOf(effect, depth);
    case 'damage':
      return amountOf(effect, depth);
    case 'heal':
      return 0;
    case 'mend':
      return (monster.maxHp * effect.percent * 0.3) / 100;
    case 'summon':
      return monster.blow.max * 1.2;
    case 'stamina':
      return -effect.amount * WEIGHTS.stamina;
    case 'armour':
      return effect.amount * 0.25;
    case 'leave':
      return 4;
    default:
      return 0.8;
  }
}

export function costOfEffects(
  effects: readonly Effect[],
  monster: MonsterView,
  depth: number,
): number {
  let cost = 0;
  for (const effect of effects) cost += costOfEffect(effect, monster, depth);
  return cost;
}

export function traitEffects(kind: MonsterKind, moment: MonsterMoment): readonly Effect[] {
  return kind.triggers?.find(({ on }) => on === moment)?.effects ?? [];
}

/** The HP that a monster gets back each round. */
export function regrowthOf(kind: MonsterKind, depth: number): number {
  return sum(
    traitEffects(kind, 'round-end').map((effect) =>
      effect.do === 'heal' ? amountOf(effect, depth) : 0,
    ),
  );
}

/** How much of its next blow a fresh defence would stop that a winded one would not. */
export function needForFreshArm(monster: MonsterView, block: number): number {
  const { strike } = moveOf(monsterKind(monster.kind), monster.phase, monster.moves);
  const blow = (monster.blow.max * (strike?.percent ?? 0)) / 100;
  return blow > monster.blow.max * 1.5 ? Math.min(blow, block) * (WINDED_PERCENT / 100) : 0;
}

/** The running total of a monster's cost over the next rounds, starting from 0 for none. */
export function threatAhead(
  view: DescentBattleView,
  monster: MonsterView,
  block: number,
  calmRounds: number,
): number[] {
  const kind = monsterKind(monster.kind);
  const ordinary = (monster.blow.min + monster.blow.max) / 2;
  const upkeep = costOfEffects(traitEffects(kind, 'round-end'), monster, view.depth);
  const totals = [0];
  let total = 0;
  for (let ahead = 0; ahead < HORIZON; ahead++) {
    const { strike, effects } = moveOf(kind, monster.phase, monster.moves + ahead);
    total += upkeep + costOfEffects(effects, monster, view.depth);
    if (strike) {
      const rage = Math.max(view.rage, (view.round + ahead + 1 - calmRounds) * RAGE_PERCENT);
      const blow =
        ((ordinary * strike.percent) / 100 + (monster.statuses.might ?? 0)) * (1 + rage / 100);
      const { hero, wizard } = SHARES[strike.aim];
      const taken = blow * (hero + wizard * WEIGHTS.wizardHp * 1.2);
      total += Math.min(taken, WEIGHTS.defendAbove + Math.max(taken * 0.15, taken - block));
    }
    totals.push(total);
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
