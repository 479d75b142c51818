import { emit, read, type World } from '../components/world';

/** Adds gold or takes it, never below none. Returns the change that was really made. */
export function changeGold(world: World, amount: number): number {
  const satchel = read(world, 'run', 'Satchel');
  if (amount === 0 || (amount < 0 && satchel.gold === 0)) return 0;
  const change = Math.max(amount, -satchel.gold);
  satchel.gold += change;
  emit(world, { type: 'gold', amount: change });
  return change;
}

export function gainItem(world: World, item: string): void {
  const { items } = read(world, 'run', 'Satchel');
  items[item] = (items[item] ?? 0) + 1;
  emit(world, { type: 'item-found', item });
}

export function spendItem(world: World, item: string): void {
  const satchel = read(world, 'run', 'Satchel');
  const { [item]: count = 0, ...others } = satchel.items;
  satchel.items = count > 1 ? { ...satchel.items, [item]: count - 1 } : others;
}

export function gainRelic(world: World, relic: string): void {
  read(world, 'run', 'Satchel').relics.push(relic);
  emit(world, { type: 'relic-taken', relic });
}
