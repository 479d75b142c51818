import { attach, emit, get, idOf, type Entity, type World } from '../components/world';
import type { SlotLevel, Slots } from '../core/elements';
import { modified } from './figures';

/** The casts with which a wizard starts a battle. */
export function fullSlots(world: World, wizard: Entity): Slots {
  const { level } = get(world.components.Level, wizard);
  const castsOf = (slot: SlotLevel): number => {
    const { casts, needsLevel } = world.ruleset.wizards.slots[slot];
    return level < needsLevel ? 0 : Math.max(1, modified(world, 'slots', casts, { owner: wizard }));
  };
  return { 2: castsOf(2), 3: castsOf(3) };
}

export function refillSlots(world: World, wizard: Entity): void {
  attach(world, wizard, world.components.SpellSlots, fullSlots(world, wizard));
}

/** A blow meant for a wizard can land on the hero, who has none. */
export function changeSlots(
  world: World,
  unit: Entity,
  amount: number,
  level: SlotLevel = 2,
): void {
  const slots = world.components.SpellSlots[unit];
  if (!slots) return;
  const before = slots[level];
  slots[level] = Math.max(0, before + amount);
  if (slots[level] === before) return;
  emit(world, { type: 'slots', unit: idOf(world, unit), amount: slots[level] - before });
}
