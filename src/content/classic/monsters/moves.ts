import type { MonsterMove, StrikeAim } from '../../schema/monsters';
import type { Effect } from '../../vocabulary/effects';

export function strike(
  name: string,
  aim: StrikeAim,
  percent = 100,
  effects: Effect[] = [],
): MonsterMove {
  return { kind: 'strike', name, strike: { aim, percent }, effects };
}

/** Rolls a d20 against the hero's attack this round. */
export function guard(name: string): MonsterMove {
  return { kind: 'guard', name, effects: [] };
}

/** Does nothing, and warns of the move that follows. */
export function windUp(name: string): MonsterMove {
  return { kind: 'wind-up', name, effects: [] };
}

export function perform(kind: MonsterMove['kind'], name: string, effects: Effect[]): MonsterMove {
  return { kind, name, effects };
}
