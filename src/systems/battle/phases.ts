import { get, type Entity, type World } from '../../components/world';
import type { Phase } from '../../content/schema/monsters';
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
  const { Health, Pattern, Turning } = world.components;
  const pattern = Pattern[unit];
  if (!pattern) return undefined;
  const { boss, phases = [] } = kindOf(world, unit);
  if (!boss || !rulesOf(world).bossesHold) return undefined;
  const { current, max } = get(Health, unit);
  if (Turning[unit]) return current;
  const next = phases[pattern.phase];
  return next && Math.min(current, startOf(next, max));
}
