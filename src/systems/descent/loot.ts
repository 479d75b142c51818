import type { Ware } from '../../components/map';
import { FLOORS, type FloorPlan } from '../../content/floors';
import { itemOf, ITEMS } from '../../content/items';
import { RELICS } from '../../content/relics';
import { MERCHANT, RELICS_OFFERED } from '../../content/sites';
import { sum } from '../../core/lists';
import { Random } from '../../core/random';

export function rollItem(random: Random): string {
  return random.pick(
    Object.entries(ITEMS).flatMap(([id, { weight }]) => Array<string>(weight).fill(id)),
  );
}

function relicsDealtOn({ sites, vault, boss }: FloorPlan): number {
  const offers = sites.filter((site) => site === 'altar').length + (vault ? 1 : 0) + (boss ? 1 : 0);
  return offers * RELICS_OFFERED + sites.filter((site) => site === 'merchant').length;
}

/**
 * The seed shuffles the relics once, and each floor deals from its own place in that deck.
 * So no relic is offered twice, and an offer does not depend on what the player took before.
 */
export function relicDeck(seed: string, depth: number): string[] {
  const dealt = sum(FLOORS.slice(0, depth - 1).map(relicsDealtOn));
  return Random.stream(seed, 'relics').shuffled(Object.keys(RELICS)).slice(dealt);
}

/** A merchant always has healing, so that gold is never useless. */
export function stockShop(random: Random, relics: string[]): Ware[] {
  const items = new Set(['healing-draught']);
  while (items.size < MERCHANT.items) items.add(rollItem(random));
  return [
    ...[...items].map((id): Ware => ({ kind: 'item', id, price: itemOf(id).price, sold: false })),
    ...relics.map((id): Ware => ({ kind: 'relic', id, price: MERCHANT.relicPrice, sold: false })),
  ];
}
