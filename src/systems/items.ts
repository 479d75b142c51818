import { emit, entityOf, idOf, peek, type Entity, type World } from '../components/world';
import { itemOf, type Item } from '../content/items';
import type { ItemAction } from '../core/actions';
import { canFlee, inBattle } from './battle/state';
import { applyEffects, fireRelics } from './effects';
import { isHurt, livingMonsters, livingParty } from './roster';
import { spendItem } from './satchel';

function isUsable(world: World, { usable, effects }: Item): boolean {
  if (!inBattle(world)) return usable !== 'battle';
  const escapes = effects.some((effect) => effect.do === 'escape');
  return usable !== 'map' && (!escapes || canFlee(world));
}

export function itemActions(world: World): ItemAction[] {
  const carried = Object.keys(peek(world, 'run', 'Satchel')?.items ?? {}).sort();
  return carried.flatMap((item): ItemAction[] => {
    const entry = itemOf(item);
    if (!isUsable(world, entry)) return [];
    if (entry.pick === null) return [{ type: 'use', item }];
    const targets =
      entry.pick === 'monster'
        ? livingMonsters(world)
        : livingParty(world).filter((ally) => isHurt(world, ally));
    return targets.map((target) => ({ type: 'use', item, target: idOf(world, target) }));
  });
}

export function useItem(world: World, user: Entity, { item, target }: ItemAction): void {
  spendItem(world, item);
  emit(world, { type: 'item-used', item, unit: idOf(world, user) });
  applyEffects(world, itemOf(item).effects, {
    owner: user,
    target: target === undefined ? undefined : entityOf(world, target),
  });
  if (inBattle(world)) fireRelics(world, 'item', { owner: user });
}
