import type { Ware } from '../../components/map';
import { attach, sole, type World } from '../../components/world';
import type { Ruleset } from '../../content/ruleset';
import type { FloorPlan } from '../../content/schema/dungeon';
import { sum } from '../../core/lists';
import { Random } from '../../core/random';
import { relicsOf } from '../roster';
import { runEntity, seedOf } from '../run';

export function rollItem({ items }: Ruleset, random: Random): string {
  return random.pick(
    Object.entries(items).flatMap(([id, { weight }]) => Array<string>(weight).fill(id)),
  );
}

function relicsDealtOn({ descent }: Ruleset, { sites, vault, boss }: FloorPlan): number {
  const offers = sites.filter((site) => site === 'altar').length + (vault ? 1 : 0) + (boss ? 1 : 0);
  return offers * descent.relicsOffered + sites.filter((site) => site === 'merchant').length;
}

/**
 * The relics that a floor deals from. The seed shuffles them once, so that none is offered twice,
 * and an offer does not depend on what the player took before. With frozen content, the depth says
 * how many are gone. Any other may be shuffled differently by tomorrow, so its run keeps a list.
 */
export function dealRelics(world: World, depth: number): string[] {
  const { ruleset } = world;
  const deck = Random.stream(seedOf(world), 'relics').shuffled(Object.keys(ruleset.relics));
  const needed = relicsDealtOn(ruleset, ruleset.floor(depth));
  if (ruleset.frozen) {
    const gone = sum(
      ruleset.floors.slice(0, depth - 1).map((plan) => relicsDealtOn(ruleset, plan)),
    );
    return deck.slice(gone, gone + needed);
  }
  const { Dealt } = world.components;
  const gone = sole(world, Dealt)?.relics ?? relicsOf(world);
  const dealt = deck.filter((relic) => !gone.includes(relic)).slice(0, needed);
  attach(world, runEntity(world), Dealt, { relics: [...gone, ...dealt] });
  return dealt;
}

export function stockShop(ruleset: Ruleset, random: Random, relics: string[]): Ware[] {
  const { staple, items: count, relicPrice } = ruleset.descent.merchant;
  const items = new Set([staple]);
  while (items.size < count) items.add(rollItem(ruleset, random));
  return [
    ...[...items].map((id): Ware => ({
      kind: 'item',
      id,
      price: ruleset.item(id).price,
      sold: false,
    })),
    ...relics.map((id): Ware => ({ kind: 'relic', id, price: relicPrice, sold: false })),
  ];
}
