import type { Components, Parts } from '../../components';
import type { PackRank } from '../../components/map';
import { spawn, type World } from '../../components/world';
import type { Ruleset } from '../../content/ruleset';
import type { FloorPlan, SiteKind } from '../../content/schema/dungeon';
import { hasCaptain } from '../../content/schema/monsters';
import type { Element } from '../../core/elements';
import type { ThingKind } from '../../core/events';
import { DIRECTIONS, type Point } from '../../core/grid';
import { at } from '../../core/lists';
import type { Random } from '../../core/random';
import type { Layout } from '../../dungeon/generate';
import { rollHero } from '../heroes';
import { rollItem, stockShop, type Dealer } from './loot';
import { taleFor } from './tales';

/* Putting one thing on a floor. */

/** All that goes into a floor. Only its relics and its captive depend on the party. */
export interface Building {
  world: World;
  ruleset: Ruleset;
  seed: string;
  depth: number;
  plan: FloorPlan;
  theme: string;
  layout: Layout;
  random: Random;
  deal: Dealer;
  placed: number;
}

export function place(
  building: Building,
  { x, y }: Point,
  name: string,
  thing: { kind: ThingKind; what?: string; gold?: number },
  parts: Parts = {},
): void {
  building.placed += 1;
  spawn(building.world, `t${building.placed}`, name, {
    Thing: { what: '', gold: 0, ...thing },
    Position: { x, y },
    ...parts,
  });
}

function dealOffer({ ruleset, deal }: Building, boss = false): Components['Offer'] {
  return { relics: deal(ruleset.descent.relicsOffered, boss) };
}

export function placePack(
  building: Building,
  point: Point,
  monsters: string[],
  rank: PackRank,
): void {
  const { ruleset, random, depth } = building;
  const { watch, packs } = ruleset.descent;
  const roaming = watch || random.chance(packs.asleepPercent) ? 'asleep' : 'wandering';
  const gold = monsters.length * random.between(1, 3) + depth * (rank === 'boss' ? 5 : 0);
  // A captain has a rule of its own, and a second would crowd its card.
  const hasTrait = rank === 'elite' && ruleset.traits.length > 0 && !hasCaptain(ruleset, monsters);
  const keepsRelics = rank === 'elite' || (rank === 'boss' && depth < ruleset.floors.length);
  place(
    building,
    point,
    ruleset.monster(at(monsters, 0)).name,
    { kind: 'pack', gold },
    {
      Pack: {
        monsters,
        rank,
        state: rank === 'common' ? roaming : 'guarding',
        heading: random.pick(DIRECTIONS),
        timer: 0,
        ...(hasTrait && { trait: random.pick(ruleset.traits) }),
      },
      Offer: keepsRelics ? dealOffer(building, rank === 'boss') : undefined,
    },
  );
}

export function placeLoot(building: Building, point: Point, kind: 'item' | 'gold'): void {
  const { ruleset, random, depth } = building;
  if (kind === 'gold') {
    return place(building, point, ruleset.landmarks.gold.name, {
      kind,
      gold: random.between(3, 8) + depth,
    });
  }
  const what = rollItem(ruleset, random);
  place(building, point, ruleset.item(what).name, { kind, what });
}

function placeTale(building: Building, point: Point, what: string | undefined): void {
  if (what) place(building, point, building.ruleset.tale(what).name, { kind: 'tale', what });
}

export function placeSite(building: Building, point: Point, kind: SiteKind): void {
  const { ruleset, random, seed, depth, deal } = building;
  const { name } = ruleset.landmarks[kind];
  switch (kind) {
    case 'campfire':
      return place(building, point, name, { kind });
    case 'tale':
      return placeTale(building, point, taleFor(building.world));
    case 'altar':
      return place(building, point, name, { kind }, { Offer: dealOffer(building) });
    case 'merchant':
      return place(
        building,
        point,
        name,
        { kind },
        { Shop: { wares: stockShop(ruleset, random, deal(ruleset.descent.merchant.relics ?? 1)) } },
      );
    case 'rival': {
      const { strength, agility } = rollHero(ruleset, seed, `rival-${depth}`);
      return place(
        building,
        point,
        random.pick(ruleset.descent.rival.names),
        { kind },
        { Rival: { strength, agility, prize: rollItem(ruleset, random) } },
      );
    }
  }
}

/** The size of the pack that guards a vault. It is rolled after the others, vault or no vault. */
export const VAULT_GUARDS = 2;

export function placeTraps(building: Building): void {
  const { ruleset, layout, random } = building;
  for (const point of layout.traps) {
    const what = random.pick(Object.keys(ruleset.traps));
    place(building, point, ruleset.trap(what).name, { kind: 'trap', what });
  }
}

export function placeCaptive(building: Building, point: Point, what: Element): void {
  place(building, point, building.ruleset.landmarks.captive.name, { kind: 'captive', what });
}

export function placeVault(building: Building, guards: string[]): void {
  const { ruleset, layout } = building;
  if (!layout.vault) return;
  const { gate, key, guard, loot } = layout.vault;
  place(building, gate, ruleset.landmarks.gate.name, { kind: 'gate' });
  place(building, key, ruleset.landmarks.key.name, { kind: 'key' });
  placePack(building, guard, guards, 'elite');
  // Under a watch each pickup is a trip of its own, and crumbs of gold are not worth one.
  const piles = ruleset.descent.watch ? loot.slice(0, 1) : loot;
  piles.forEach((point, index) => placeLoot(building, point, index === 0 ? 'item' : 'gold'));
}
