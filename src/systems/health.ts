import { hasComponent } from 'bitecs';
import { attach, emit, get, idOf, sole, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import type { DamageEvent } from '../core/events';
import { capped, percentOf, total } from '../core/figure';
import { holdsAt } from './battle/holding';
import { modifiersOf } from './figures';
import { preventer, statusesOf } from './passives';

const system = systemsIn('health.ts');

export type Hit = Omit<DamageEvent, 'type' | 'target' | 'hp' | 'warded' | 'held'>;

/** Takes a status's points away. One that comes to 0 is gone. */
export function spendStatus(world: World, unit: Entity, id: string, points: number): void {
  const { Statuses } = world.components;
  const { [id]: had = 0, ...others } = get(Statuses, unit);
  Statuses[unit] = had > points ? { ...Statuses[unit], [id]: had - points } : others;
}

function soak(world: World, unit: Entity, amount: number): number {
  let soaked = 0;
  for (const { id, passive, points } of statusesOf(world, unit)) {
    if (!passive.soaks) continue;
    const spent = Math.min(points, amount - soaked);
    spendStatus(world, unit, id, spent);
    soaked += spent;
  }
  return soaked;
}

/**
 * Takes HP away, and returns the damage that got past any ward.
 * What follows from it, such as a death, is for `settleCasualties`.
 */
export const hurt = system('hurt', (world, unit: Entity, hit: Hit): number => {
  const { Battle, Health, Monster, Unbounded, Wound } = world.components;
  const health = get(Health, unit);
  const battle = sole(world, Battle);
  const warded = soak(world, unit, hit.amount);
  const line = holdsAt(world, unit) ?? -Infinity;
  const amount = Math.min(hit.amount - warded, health.current - line);
  const held = hit.amount - warded - amount;
  // Outside a battle nothing takes the last hit point.
  const lowest = hasComponent(world, unit, Unbounded) ? -Infinity : battle ? 0 : 1;
  health.current = Math.max(lowest, health.current - amount);

  if (battle && amount > 0) {
    const thisRound = capped((Wound[unit]?.thisRound ?? 0) + amount);
    attach(world, unit, Wound, { by: hit.source, thisRound });
    if (hasComponent(world, unit, Monster)) battle.bloodDrawn = true;
  }
  const event: DamageEvent = {
    type: 'damage',
    ...hit,
    target: idOf(world, unit),
    amount,
    hp: health.current,
  };
  if (warded > 0) event.warded = warded;
  if (held > 0) event.held = held;
  emit(world, event);
  return amount;
});

export const heal = system('heal', (world, unit: Entity, amount: number, fresh?: boolean): void => {
  const health = get(world.components.Health, unit);
  const limit = (fresh && sole(world, world.components.Battle)?.restLimit) || health.max;
  const figure = { base: amount, terms: modifiersOf(world, { owner: unit })('healing') };
  const gained = Math.min(total(figure), limit - health.current);
  if (gained <= 0 || preventer(world, unit, 'healing')) return;
  world.tracer?.reckoned({ what: 'Healing', from: 'base', to: unit, figure });
  health.current += gained;
  emit(world, { type: 'healed', unit: idOf(world, unit), amount: gained, hp: health.current });
});

/** A share of a unit's maximum HP, and never less than 1. */
export function shareOfHealth(world: World, unit: Entity, percent: number): number {
  return Math.max(1, percentOf(get(world.components.Health, unit).max, percent));
}

export function mend(world: World, unit: Entity, percent: number): void {
  heal(world, unit, shareOfHealth(world, unit, percent));
}

/** Puts a unit at 0 HP back on its feet, before its death has been dealt with. */
export const rise = system('rise', (world, unit: Entity, percent: number): void => {
  const hp = shareOfHealth(world, unit, percent);
  get(world.components.Health, unit).current = hp;
  emit(world, { type: 'rose', unit: idOf(world, unit), hp });
});
