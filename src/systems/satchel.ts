import type { Components } from '../components';
import { emit, sole, the, type World } from '../components/world';

export function satchelOf(world: World): Components['Satchel'] {
  return the(world, world.components.Satchel);
}

/** Adds gold or takes it, never below none. Returns the change that was really made. */
export function changeGold(world: World, amount: number): number {
  const satchel = sole(world, world.components.Satchel);
  if (!satchel || amount === 0 || (amount < 0 && satchel.gold === 0)) return 0;
  const change = Math.max(amount, -satchel.gold);
  satchel.gold += change;
  emit(world, { type: 'gold', amount: change });
  return change;
}

export function gainItem(world: World, item: string): void {
  const { items } = satchelOf(world);
  items[item] = (items[item] ?? 0) + 1;
  emit(world, { type: 'item-found', item });
}

export function spendItem(world: World, item: string): void {
  const satchel = satchelOf(world);
  const { [item]: count = 0, ...others } = satchel.items;
  satchel.items = count > 1 ? { ...satchel.items, [item]: count - 1 } : others;
}
