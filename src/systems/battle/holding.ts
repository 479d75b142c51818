import { get, type Entity, type World } from '../../components/world';
import { kindOf } from '../roster';
import { rulesOf } from './state';

/** Nothing holds on to less than this share of its HP, which would feel like a cheat. */
const LAST_PERCENT = 5;

/** The percent of its HP that a unit can lose in one round, if that is limited. */
function limitOf(world: World, unit: Entity): number | undefined {
  const { Elite, Monster } = world.components;
  if (!Monster[unit]) return undefined;
  const { elitesHold, captainsHold } = world.ruleset.descent.watch ?? {};
  const { boss, captain } = kindOf(world, unit);
  if (boss) return rulesOf(world).bossesHold;
  if (captain) return captainsHold;
  return Elite[unit] && elitesHold;
}

/**
 * The HP that a monster cannot fall below in this round, if there is one. Without it a strong party
 * would kill a boss in two blows and never meet its phases, and an elite before its first move.
 */
export function holdsAt(world: World, unit: Entity): number | undefined {
  const { Health, Wound } = world.components;
  const percent = limitOf(world, unit);
  if (!percent) return undefined;
  const { current, max } = get(Health, unit);
  const line =
    current - Math.max(0, Math.ceil((max * percent) / 100) - (Wound[unit]?.thisRound ?? 0));
  return line * 100 > max * LAST_PERCENT ? line : undefined;
}
