import {
  attach,
  emit,
  find,
  get,
  has,
  idOf,
  peek,
  type Entity,
  type World,
} from '../components/world';
import { MARKS } from '../content/reactions';
import type { DamageEvent } from '../core/events';
import { percentOf } from './formulas';

export type Hit = Omit<DamageEvent, 'type' | 'target' | 'hp' | 'warded'>;

function soakWithWard(world: World, unit: Entity, amount: number): number {
  const statuses = find(world, unit, 'Statuses');
  if (statuses?.ward === undefined) return 0;
  const soaked = Math.min(statuses.ward, amount);
  statuses.ward -= soaked;
  if (statuses.ward === 0) delete statuses.ward;
  return soaked;
}

/**
 * Takes HP away, and returns the damage that got past any ward.
 * What follows from it, such as a death, is for `settleCasualties`.
 */
export function hurt(world: World, unit: Entity, hit: Hit): number {
  const health = get(world, unit, 'Health');
  const battle = peek(world, 'battle', 'Battle');
  const warded = soakWithWard(world, unit, hit.amount);
  const amount = hit.amount - warded;
  // Outside a battle nothing takes the last hit point.
  const lowest = has(world, unit, 'Unbounded') ? -Infinity : battle ? 0 : 1;
  health.current = Math.max(lowest, health.current - amount);

  if (battle && amount > 0) {
    const thisRound = (find(world, unit, 'Wound')?.thisRound ?? 0) + amount;
    attach(world, unit, 'Wound', { by: hit.source, thisRound });
    if (has(world, unit, 'Monster')) battle.bloodDrawn = true;
  }
  const event: DamageEvent = {
    type: 'damage',
    ...hit,
    target: idOf(world, unit),
    amount,
    hp: health.current,
  };
  if (warded > 0) event.warded = warded;
  emit(world, event);
  return amount;
}

export function heal(world: World, unit: Entity, amount: number): void {
  const mark = find(world, unit, 'Mark');
  if (mark && MARKS[mark.element].decays) return;
  const health = get(world, unit, 'Health');
  const gained = Math.min(amount, health.max - health.current);
  if (gained <= 0) return;
  health.current += gained;
  emit(world, { type: 'healed', unit: idOf(world, unit), amount: gained, hp: health.current });
}

/** Heals a share of the maximum. */
export function mend(world: World, unit: Entity, percent: number): void {
  heal(world, unit, Math.max(1, percentOf(get(world, unit, 'Health').max, percent)));
}
