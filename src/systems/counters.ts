import { attach, get, query, type World } from '../components/world';
import type { Trigger } from '../content/vocabulary/passives';
import { runEntity } from './run';

/** Counts one more time that a relic's moment has come. Returns whether its trigger fires on it. */
export function comesRound(world: World, relic: string, { every, once }: Trigger): boolean {
  const { Battle, Counters, Fired } = world.components;
  if (every) {
    const run = runEntity(world);
    const count = ((Counters[run]?.[relic] ?? 0) + 1) % every;
    attach(world, run, Counters, { ...Counters[run], [relic]: count });
    if (count > 0) return false;
  }
  const [battle] = once ? query(world, [Battle]) : [];
  if (battle === undefined) return true;
  const [{ round }, last] = [get(Battle, battle), Fired[battle]?.[relic]];
  if (once === 'battle' ? last !== undefined : last === round) return false;
  attach(world, battle, Fired, { ...Fired[battle], [relic]: round });
  return true;
}
