import { attach, emit, get, idOf, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import type { SlotLevel, Slots } from '../core/elements';
import { modified } from './figures';

const system = systemsIn('slots.ts');

/** The casts with which a wizard starts a battle. */
export function fullSlots(world: World, wizard: Entity): Slots {
  const { level } = get(world.components.Level, wizard);
  const castsOf = (slot: SlotLevel): number => {
    const { casts, needsLevel } = world.ruleset.wizards.slots[slot];
    return level < needsLevel ? 0 : Math.max(1, modified(world, 'slots', casts, { owner: wizard }));
  };
  return { 2: castsOf(2), 3: castsOf(3) };
}

export const refillSlots = system('refillSlots', (world, wizard: Entity): void => {
  attach(world, wizard, world.components.SpellSlots, fullSlots(world, wizard));
});

/** A blow meant for a wizard can land on the hero, who has none. */
export const changeSlots = system(
  'changeSlots',
  (world, unit: Entity, amount: number, level: SlotLevel = 2): void => {
    const slots = world.components.SpellSlots[unit];
    if (!slots) return;
    const before = slots[level];
    slots[level] = Math.max(0, before + amount);
    if (slots[level] === before) return;
    emit(world, { type: 'slots', unit: idOf(world, unit), amount: slots[level] - before });
  },
);
