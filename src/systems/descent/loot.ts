import type { Ware } from '../../components/map';
import { attach, sole, type World } from '../../components/world';
import { paysSlowly, suits } from '../../content/needs';
import type { Ruleset } from '../../content/ruleset';
import type { FloorPlan } from '../../content/schema/dungeon';
import { sum } from '../../core/lists';
import { Random } from '../../core/random';
import { relicsOf } from '../roster';
import { runEntity, seedOf } from '../run';
import { buildOf } from './build';

export function rollItem({ items }: Ruleset, random: Random): string {
  return random.pick(
    Object.entries(items).flatMap(([id, { weight }]) => Array<string>(weight).fill(id)),
  );
}

function relicsDealtOn({ descent }: Ruleset, { sites, vault, boss }: FloorPlan): number {
  const offers = sites.filter((site) => site === 'altar').length + (vault ? 1 : 0) + (boss ? 1 : 0);
  return offers * descent.relicsOffered + sites.filter((site) => site === 'merchant').length;
}

/** Gives the next relics of a floor. A boss keeps its own kind. */
export type Dealer = (count: number, boss?: boolean) => string[];

/** Frozen content is shuffled once, and the depth says how many relics are gone. */
function dealInOrder(world: World, random: Random, depth: number): Dealer {
  const { ruleset } = world;
  const gone = sum(ruleset.floors.slice(0, depth - 1).map((plan) => relicsDealtOn(ruleset, plan)));
  const deck = random.shuffled(Object.keys(ruleset.relics)).slice(gone);
  return (count) => deck.splice(0, count);
}

/** A run whose deck may be shuffled differently tomorrow, by new rules or a new seed, keeps a list. */
function dealByRarity(world: World, random: Random, depth: number): Dealer {
  const { relics, descent } = world.ruleset;
  const { Dealt } = world.components;
  const cards = Object.entries(relics).flatMap(([id, { rarity = 'common' }]) =>
    Array<string>(descent.builds?.rarities[rarity] ?? 1).fill(id),
  );
  const build = buildOf(world);
  const isLast = depth === world.ruleset.floors.length;
  const deck = [...new Set(random.shuffled(cards))].filter(
    (id) => !(isLast && paysSlowly(world.ruleset.relic(id))),
  );
  return (count, boss = false) => {
    const gone = sole(world, Dealt)?.relics ?? relicsOf(world);
    const left = deck.filter((id) => !gone.includes(id));
    const ofKind = (wanted: boolean): string[] =>
      left.filter((id) => (relics[id]?.rarity === 'boss') === wanted);
    const dealt: string[] = [];
    // Whether a relic suits the party is slow to work out, so it is asked only of those that come up.
    for (const id of [...(boss ? ofKind(true) : []), ...ofKind(false)])
      if (dealt.length < count && suits(world.ruleset.relic(id), build)) dealt.push(id);
    attach(world, runEntity(world), Dealt, { relics: [...gone, ...dealt] });
    return dealt;
  };
}

/** The seed shuffles the relics, and none is offered twice. */
export function relicDealer(world: World, depth: number): Dealer {
  const random = Random.stream(seedOf(world), 'relics');
  const inOrder = world.ruleset.frozen && !sole(world, world.components.Dealt);
  return inOrder ? dealInOrder(world, random, depth) : dealByRarity(world, random, depth);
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
