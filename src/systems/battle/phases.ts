import { get, type Entity, type World } from '../../components/world';
import type { Phase } from '../../content/schema/monsters';
import { percentOf } from '../../core/figure';
import { kindOf } from '../roster';
import { rulesOf } from './state';

/** The HP at or under which a phase begins. */
export function startOf({ belowPercent }: Phase, maxHp: number): number {
  return Math.ceil((maxHp * belowPercent) / 100) - 1;
}

/**
 * The HP that a boss cannot fall below in this round, if there is one. Without it a strong party
 * would kill a boss in two blows, and never meet its phases.
 */
export function holdsAt(world: World, unit: Entity): number | undefined {
  const { Health, Pattern, Turning, Wound } = world.components;
  const pattern = Pattern[unit];
  if (!pattern) return undefined;
  const { boss, phases = [] } = kindOf(world, unit);
  const percent = boss && rulesOf(world).bossesHold;
  if (!percent) return undefined;
  const { current, max } = get(Health, unit);
  if (Turning[unit]) return current;
  const next = phases[pattern.phase];
  const spare = percentOf(max, percent) - (Wound[unit]?.thisRound ?? 0);
  const line = Math.min(current, Math.max(current - spare, next ? startOf(next, max) : 0));
  return line > 0 ? line : undefined;
}
