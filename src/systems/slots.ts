import { attach, emit, get, idOf, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import type { SlotLevel, Slots } from '../core/elements';
import { clamp } from '../core/lists';
import { modified } from './figures';

const system = systemsIn('slots.ts');

/** Each is drawn as a pip. */
const MOST_SLOTS = 20;

/** The casts with which a wizard starts a battle. */
export function fullSlots(world: World, wizard: Entity): Slots {
  const { level } = get(world.components.Level, wizard);
  const castsOf = (slot: SlotLevel): number => {
    const { casts, needsLevel } = world.ruleset.wizards.slots[slot];
    if (level < needsLevel) return 0;
    return clamp(modified(world, 'slots', casts, { owner: wizard }), 1, MOST_SLOTS);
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
    slots[level] = clamp(before + amount, 0, MOST_SLOTS);
    if (slots[level] === before) return;
    emit(world, { type: 'slots', unit: idOf(world, unit), amount: slots[level] - before });
  },
);
