import type { MonsterMove, StrikeAim } from './schema/monsters';
import type { Aim, Amount, Effect } from './vocabulary/effects';
import type { Moment, Trigger } from './vocabulary/passives';

/* Short ways to write the commonest entries. Each returns the plain data that the schemas describe. */

const scaled = (amount: number, perFloor?: number): Amount => ({
  amount,
  ...(perFloor && { perFloor }),
});

export function damage(to: Aim, amount: number, perFloor?: number): Effect {
  return { do: 'damage', to, ...scaled(amount, perFloor) };
}

export function heal(to: Aim, amount: number, perFloor?: number): Effect {
  return { do: 'heal', to, ...scaled(amount, perFloor) };
}

export function give(to: Aim, status: string, amount: number, perFloor?: number): Effect {
  return { do: 'status', to, status, ...scaled(amount, perFloor) };
}

export function on<On extends Moment>(moment: On, ...effects: Effect[]): Trigger<On> {
  return { on: moment, effects };
}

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
