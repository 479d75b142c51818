import type { Components } from '../components';
import { emit, sole, the, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import { capped, LARGEST } from '../core/figure';
import { clamp } from '../core/lists';

const system = systemsIn('satchel.ts');

export function satchelOf(world: World): Components['Satchel'] {
  return the(world, world.components.Satchel);
}

/** Adds gold or takes it, never below none. Returns the change that was really made. */
export const changeGold = system('changeGold', (world, amount: number): number => {
  const satchel = sole(world, world.components.Satchel);
  if (!satchel || amount === 0 || (amount < 0 && satchel.gold === 0)) return 0;
  const change = clamp(amount, -satchel.gold, LARGEST - satchel.gold);
  satchel.gold += change;
  emit(world, { type: 'gold', amount: change });
  return change;
});

export const gainItem = system('gainItem', (world, item: string): void => {
  const { items } = satchelOf(world);
  items[item] = capped((items[item] ?? 0) + 1);
  emit(world, { type: 'item-found', item });
});

export const spendItem = system('spendItem', (world, item: string): void => {
  const satchel = satchelOf(world);
  const { [item]: count = 0, ...others } = satchel.items;
  satchel.items = count > 1 ? { ...satchel.items, [item]: count - 1 } : others;
});
