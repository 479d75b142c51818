import { get, type Entity, type World } from '../../components/world';
import { kindOf } from '../roster';
import { rulesOf } from './state';

/** A boss does not hold on to less than this share of its HP, which would feel like a cheat. */
const LAST_PERCENT = 5;

/**
 * The HP that a boss cannot fall below in this round, if there is one. Without it a strong party
 * would kill a boss in two blows, and never meet its phases.
 */
export function holdsAt(world: World, unit: Entity): number | undefined {
  const { Health, Monster, Wound } = world.components;
  const percent = Monster[unit] && kindOf(world, unit).boss && rulesOf(world).bossesHold;
  if (!percent) return undefined;
  const { current, max } = get(Health, unit);
  const line =
    current - Math.max(0, Math.ceil((max * percent) / 100) - (Wound[unit]?.thisRound ?? 0));
  return line * 100 > max * LAST_PERCENT ? line : undefined;
}
