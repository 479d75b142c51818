import type { MonsterMove, StrikeAim } from './schema/monsters';
import type { Condition } from './vocabulary/conditions';
import type { Aim, Amount, Effect } from './vocabulary/effects';
import type { Measure, Who } from './vocabulary/measures';
import type { Modifier, Moment, Stat, Trigger } from './vocabulary/passives';

/* Short ways to write the commonest entries. Each returns the plain data that the schemas describe. */

/** A number, which may grow with each floor, or an amount in full. */
type Size = [amount: number, perFloor?: number] | [Amount];

function scaled(...[amount, perFloor]: Size): Amount {
  return typeof amount === 'number' ? { amount, ...(perFloor && { perFloor }) } : amount;
}

export function damage(to: Aim, ...size: Size): Effect {
  return { do: 'damage', to, ...scaled(...size) };
}

export function heal(to: Aim, ...size: Size): Effect {
  return { do: 'heal', to, ...scaled(...size) };
}

/** Heals the hero's wounds of this battle. */
export function bind(...size: Size): Effect {
  return { do: 'heal', to: 'hero', fresh: true, ...scaled(...size) };
}

export function give(to: Aim, status: string, ...size: Size): Effect {
  return { do: 'status', to, status, ...scaled(...size) };
}

export function soften(to: Aim, ...size: Size): Effect {
  return { do: 'soften', to, ...scaled(...size) };
}

export const attack = (share = 100, to: Aim = 'target'): Effect => ({ do: 'attack', to, share });
export const stamina = (...size: Size): Effect => ({ do: 'stamina', ...scaled(...size) });
export const clear = (to: Aim, status: string): Effect => ({ do: 'clear', to, status });
export const encore = (turn: 'hero' | 'wizard'): Effect => ({ do: 'encore', turn });

export const per = (measure: Measure, times = 1): Amount => ({ per: measure, times });
export const points = (on: Who, status: string): Measure => ({ status, on });

export function add(stat: Stat, amount: number | Pick<Amount, 'per' | 'times'>): Modifier {
  return typeof amount === 'number' ? { stat, add: amount } : { stat, ...amount };
}

export const percent = (stat: Stat, change: number): Modifier => ({ stat, percent: change });

export function on<On extends Moment>(moment: On, ...effects: Effect[]): Trigger<On> {
  return { on: moment, effects };
}

export const atLeast = (measure: Measure, value: number): Condition => ({
  is: 'at-least',
  measure,
  value,
});
export const under = (measure: Measure, value: number): Condition => ({
  ...atLeast(measure, value),
  not: true,
});
export const bears = (who: Who, status: string): Condition => ({ is: 'bearing', who, status });
export const below = (who: Who, belowPercent: number): Condition => ({
  is: 'hurt',
  who,
  belowPercent,
});

/** Gives an effect, a modifier or a trigger its condition. */
export function when<Part extends Effect | Modifier | Trigger>(
  condition: Condition,
  part: Part,
): Part {
  return { ...part, when: condition };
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
