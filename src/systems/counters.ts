import { attach, get, query, type World } from '../components/world';
import type { Trigger } from '../content/vocabulary/passives';
import { runEntity } from './run';

/**
 * Counts one more time that a relic's moment has come. Returns whether its trigger fires on it.
 * A count that is complete while the relic cannot fire again is kept for the next time.
 */
export function comesRound(world: World, relic: string, { every, once }: Trigger): boolean {
  const { Battle, Counters, Fired } = world.components;
  const run = runEntity(world);
  const count = every ? ((Counters[run]?.[relic] ?? 0) + 1) % every : 0;
  const [battle] = once && count === 0 ? query(world, [Battle]) : [];
  if (battle !== undefined) {
    const [{ round }, last] = [get(Battle, battle), Fired[battle]?.[relic]];
    if (once === 'battle' ? last !== undefined : last === round) return false;
    attach(world, battle, Fired, { ...Fired[battle], [relic]: round });
  }
  if (every) attach(world, run, Counters, { ...Counters[run], [relic]: count });
  return count === 0;
}
