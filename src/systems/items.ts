import { emit, entityOf, idOf, sole, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import type { Item } from '../content/schema/entries';
import type { ItemAction } from '../core/actions';
import { targetsFor } from './aims';
import { canFlee, inBattle } from './battle/state';
import { applyEffects, fireParty } from './effects';
import { preventer } from './passives';
import { theHero } from './roster';
import { spendItem } from './satchel';

const system = systemsIn('items.ts');

function isOfUseInBattle(world: World, { usable, effects }: Item): boolean {
  return usable !== 'map' && (!effects.some((effect) => effect.do === 'escape') || canFlee(world));
}

export function itemActions(world: World): ItemAction[] {
  const carried = Object.keys(sole(world, world.components.Satchel)?.items ?? {}).sort();
  const fighting = inBattle(world);
  if (carried.length === 0 || (fighting && preventer(world, theHero(world), 'items'))) return [];
  return carried.flatMap((item): ItemAction[] => {
    const entry = world.ruleset.item(item);
    if (fighting ? !isOfUseInBattle(world, entry) : entry.usable === 'battle') return [];
    if (!entry.target) return [{ type: 'use', item }];
    return targetsFor(world, entry).map((target) => ({ type: 'use', item, target }));
  });
}

export const useItem = system(
  'useItem',
  (world, user: Entity, { item, target }: ItemAction): void => {
    spendItem(world, item);
    emit(world, { type: 'item-used', item, unit: idOf(world, user) });
    applyEffects(world, world.ruleset.item(item).effects, {
      owner: user,
      since: world.events.length,
      target: target === undefined ? undefined : entityOf(world, target),
    });
    if (inBattle(world)) fireParty(world, 'item', { owner: user });
  },
);
