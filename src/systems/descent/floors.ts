import type { PackRank } from '../../components/map';
import {
  attach,
  despawn,
  detach,
  each,
  emit,
  entityOf,
  read,
  spawn,
  type Components,
  type World,
} from '../../components/world';
import {
  ASLEEP_PERCENT,
  floorPlan,
  GOLD_PILES_PER_FLOOR,
  ITEMS_PER_FLOOR,
  LAST_FLOOR,
  TRAPS_PER_FLOOR,
  type FloorPlan,
  type SiteKind,
} from '../../content/floors';
import { monsterKind } from '../../content/monsters';
import { LANDMARKS, RELICS_OFFERED, RIVAL } from '../../content/sites';
import { itemOf } from '../../content/items';
import { THEMES } from '../../content/themes';
import { trapOf, TRAPS } from '../../content/traps';
import type { ThingKind } from '../../core/events';
import { DIRECTIONS, type Point } from '../../core/grid';
import { at } from '../../core/lists';
import { Random } from '../../core/random';
import { generateLayout, type Layout } from '../../dungeon/generate';
import { fireRelics } from '../effects';
import { rollHero } from '../heroes';
import { depthOf, seedOf } from '../run';
import { relicDeck, rollItem, stockShop } from './loot';
import { rollPacks } from './pack-making';
import { lookAround } from './sightings';

/** The size of the pack that guards a vault. It is rolled after the others, vault or no vault. */
const VAULT_GUARDS = 2;

/** All that goes into a floor. None of it comes from how the run has been played. */
interface Draft {
  world: World;
  seed: string;
  depth: number;
  plan: FloorPlan;
  layout: Layout;
  random: Random;
  relics: string[];
  placed: number;
}

function place(
  draft: Draft,
  { x, y }: Point,
  name: string,
  thing: { kind: ThingKind; what?: string; gold?: number },
  parts: Partial<Components> = {},
): void {
  draft.placed += 1;
  spawn(draft.world, `t${draft.placed}`, name, {
    Thing: { what: '', gold: 0, ...thing },
    Position: { x, y },
    ...parts,
  });
}

function dealOffer({ relics }: Draft): Components['Offer'] {
  return { relics: relics.splice(0, RELICS_OFFERED) };
}

function placePack(draft: Draft, point: Point, monsters: string[], rank: PackRank): void {
  const { random, depth } = draft;
  const roaming = random.chance(ASLEEP_PERCENT) ? 'asleep' : 'wandering';
  const gold = monsters.length * random.between(1, 3) + depth * (rank === 'boss' ? 5 : 0);
  const keepsRelics = rank === 'elite' || (rank === 'boss' && depth < LAST_FLOOR);
  place(
    draft,
    point,
    monsterKind(at(monsters, 0)).name,
    { kind: 'pack', gold },
    {
      Pack: {
        monsters,
        rank,
        state: rank === 'common' ? roaming : 'guarding',
        heading: random.pick(DIRECTIONS),
        timer: 0,
      },
      Offer: keepsRelics ? dealOffer(draft) : undefined,
    },
  );
}

function placeLoot(draft: Draft, point: Point, kind: 'item' | 'gold'): void {
  const { random, depth } = draft;
  if (kind === 'gold') {
    return place(draft, point, LANDMARKS.gold.name, { kind, gold: random.between(3, 8) + depth });
  }
  const what = rollItem(random);
  place(draft, point, itemOf(what).name, { kind, what });
}

function placeSite(draft: Draft, point: Point, kind: SiteKind): void {
  const { random, seed, depth, relics } = draft;
  const { name } = LANDMARKS[kind];
  switch (kind) {
    case 'campfire':
      return place(draft, point, name, { kind });
    case 'altar':
      return place(draft, point, name, { kind }, { Offer: dealOffer(draft) });
    case 'merchant':
      return place(
        draft,
        point,
        name,
        { kind },
        { Shop: { wares: stockShop(random, relics.splice(0, 1)) } },
      );
    case 'rival': {
      const { strength, agility } = rollHero(seed, `rival-${depth}`);
      return place(
        draft,
        point,
        random.pick(RIVAL.names),
        { kind },
        { Rival: { strength, agility, prize: rollItem(random) } },
      );
    }
  }
}

function populate(draft: Draft): void {
  const { plan, layout, random, depth } = draft;
  const packs = rollPacks(random, depth, [...plan.packs, VAULT_GUARDS]);
  layout.packs.forEach((point, index) => placePack(draft, point, at(packs, index), 'common'));
  if (plan.boss) placePack(draft, layout.stairs, [plan.boss], 'boss');

  // The last pickup lies behind a trap, so the items come last: they are worth the risk.
  layout.pickups.forEach((point, index) =>
    placeLoot(draft, point, index < GOLD_PILES_PER_FLOOR ? 'gold' : 'item'),
  );
  for (const point of layout.traps) {
    const what = random.pick(Object.keys(TRAPS));
    place(draft, point, trapOf(what).name, { kind: 'trap', what });
  }
  plan.sites.forEach((kind, index) => placeSite(draft, at(layout.sites, index), kind));
  if (plan.captive) {
    place(draft, at(layout.sites, plan.sites.length), LANDMARKS.captive.name, {
      kind: 'captive',
      what: plan.captive,
    });
  }
  if (layout.vault) {
    const { gate, key, guard, loot } = layout.vault;
    place(draft, gate, LANDMARKS.gate.name, { kind: 'gate' });
    place(draft, key, LANDMARKS.key.name, { kind: 'key' });
    placePack(draft, guard, at(packs, plan.packs.length), 'elite');
    loot.forEach((point, index) => placeLoot(draft, point, index === 0 ? 'item' : 'gold'));
  }
}

/** Replaces the floor with the one at `depth`, and stands the party at its start. */
export function enterFloor(world: World, depth = depthOf(world) + 1): void {
  for (const entity of [...each(world, 'Thing'), ...each(world, 'Floor')]) despawn(world, entity);
  const seed = seedOf(world);
  const plan = floorPlan(depth);
  const random = Random.stream(seed, `floor:${depth}`);
  const theme = random.pick(plan.themes);
  const layout = generateLayout(random, {
    theme,
    packs: plan.packs.length,
    pickups: GOLD_PILES_PER_FLOOR + ITEMS_PER_FLOOR,
    sites: plan.sites.length + (plan.captive ? 1 : 0),
    traps: TRAPS_PER_FLOOR,
    vault: plan.vault ?? false,
    lair: plan.boss !== undefined,
  });
  spawn(world, 'floor', THEMES[theme].name, {
    Floor: { depth, theme, terrain: layout.terrain, stairs: { ...layout.stairs } },
    Memory: { rows: layout.terrain.map((row) => ' '.repeat(row.length)) },
  });
  populate({ world, seed, depth, plan, layout, random, relics: relicDeck(seed, depth), placed: 0 });

  const hero = entityOf(world, 'hero');
  detach(world, hero, 'Descending');
  attach(world, hero, 'Position', { x: layout.start.x, y: layout.start.y });
  read(world, 'run', 'Satchel').hasKey = false;
  emit(world, { type: 'floor-entered', depth, theme });
  fireRelics(world, 'new-floor', { owner: hero });
  lookAround(world);
}
