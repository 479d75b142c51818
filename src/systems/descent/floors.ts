import { Or, query } from 'bitecs';
import type { Components, Parts } from '../../components';
import type { PackRank } from '../../components/map';
import { attach, despawn, detach, emit, inOrder, spawn, type World } from '../../components/world';
import type { Ruleset } from '../../content/ruleset';
import type { FloorPlan, SiteKind } from '../../content/schema/dungeon';
import type { ThingKind } from '../../core/events';
import { DIRECTIONS, type Point } from '../../core/grid';
import { at } from '../../core/lists';
import { Random } from '../../core/random';
import { generateLayout, type Layout } from '../../dungeon/generate';
import { fireParty } from '../effects';
import { rollHero } from '../heroes';
import { theHero } from '../roster';
import { depthOf, seedOf } from '../run';
import { satchelOf } from '../satchel';
import { relicDealer, rollItem, stockShop, type Dealer } from './loot';
import { rollPacks } from './pack-making';
import { captiveFor } from './party';
import { lookAround } from './sightings';

/** The size of the pack that guards a vault. It is rolled after the others, vault or no vault. */
const VAULT_GUARDS = 2;

/** All that goes into a floor. Only its relics and its captive depend on the party. */
interface Building {
  world: World;
  ruleset: Ruleset;
  seed: string;
  depth: number;
  plan: FloorPlan;
  layout: Layout;
  random: Random;
  deal: Dealer;
  placed: number;
}

function place(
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

function placePack(building: Building, point: Point, monsters: string[], rank: PackRank): void {
  const { ruleset, random, depth } = building;
  const roaming = random.chance(ruleset.descent.packs.asleepPercent) ? 'asleep' : 'wandering';
  const gold = monsters.length * random.between(1, 3) + depth * (rank === 'boss' ? 5 : 0);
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
      },
      Offer: keepsRelics ? dealOffer(building, rank === 'boss') : undefined,
    },
  );
}

function placeLoot(building: Building, point: Point, kind: 'item' | 'gold'): void {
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

function placeSite(building: Building, point: Point, kind: SiteKind): void {
  const { ruleset, random, seed, depth, deal } = building;
  const { name } = ruleset.landmarks[kind];
  switch (kind) {
    case 'campfire':
      return place(building, point, name, { kind });
    case 'altar':
      return place(building, point, name, { kind }, { Offer: dealOffer(building) });
    case 'merchant':
      return place(
        building,
        point,
        name,
        { kind },
        { Shop: { wares: stockShop(ruleset, random, deal(1)) } },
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

function populate(building: Building): void {
  const { ruleset, plan, layout, random, depth } = building;
  const packs = rollPacks(ruleset, random, depth, [...plan.packs, VAULT_GUARDS]);
  layout.packs.forEach((point, index) => placePack(building, point, at(packs, index), 'common'));
  if (plan.boss) placePack(building, layout.stairs, [plan.boss], 'boss');

  // The last pickup lies behind a trap, so the items come last: they are worth the risk.
  layout.pickups.forEach((point, index) =>
    placeLoot(building, point, index < ruleset.descent.perFloor.goldPiles ? 'gold' : 'item'),
  );
  for (const point of layout.traps) {
    const what = random.pick(Object.keys(ruleset.traps));
    place(building, point, ruleset.trap(what).name, { kind: 'trap', what });
  }
  plan.sites.forEach((kind, index) => placeSite(building, at(layout.sites, index), kind));
  const captive = captiveFor(building.world, plan.captive);
  if (captive) {
    place(building, at(layout.sites, plan.sites.length), ruleset.landmarks.captive.name, {
      kind: 'captive',
      what: captive,
    });
  }
  if (layout.vault) {
    const { gate, key, guard, loot } = layout.vault;
    place(building, gate, ruleset.landmarks.gate.name, { kind: 'gate' });
    place(building, key, ruleset.landmarks.key.name, { kind: 'key' });
    placePack(building, guard, at(packs, plan.packs.length), 'elite');
    loot.forEach((point, index) => placeLoot(building, point, index === 0 ? 'item' : 'gold'));
  }
}

/** Replaces the floor with the one at `depth`, and stands the party at its start. */
export function enterFloor(world: World, depth = depthOf(world) + 1): void {
  const { Descending, Floor, Position, Thing } = world.components;
  for (const entity of inOrder(world, query(world, [Or(Thing, Floor)]))) despawn(world, entity);
  const seed = seedOf(world);
  const { ruleset } = world;
  const { perFloor } = ruleset.descent;
  const plan = ruleset.floor(depth);
  const random = Random.stream(seed, `floor:${depth}`);
  const theme = random.pick(plan.themes);
  const layout = generateLayout(random, {
    theme: ruleset.theme(theme),
    packs: plan.packs.length,
    pickups: perFloor.goldPiles + perFloor.items,
    sites: plan.sites.length + (plan.captive ? 1 : 0),
    traps: perFloor.traps,
    vault: plan.vault ?? false,
    lair: plan.boss !== undefined,
  });
  spawn(world, 'floor', ruleset.theme(theme).name, {
    Floor: { depth, theme, terrain: layout.terrain, stairs: { ...layout.stairs } },
    Memory: { rows: layout.terrain.map((row) => ' '.repeat(row.length)) },
  });
  populate({
    world,
    ruleset,
    seed,
    depth,
    plan,
    layout,
    random,
    deal: relicDealer(world, depth),
    placed: 0,
  });

  const hero = theHero(world);
  detach(world, hero, Descending);
  attach(world, hero, Position, { x: layout.start.x, y: layout.start.y });
  satchelOf(world).hasKey = false;
  emit(world, { type: 'floor-entered', depth, theme });
  fireParty(world, 'new-floor', { owner: hero });
  lookAround(world);
}
