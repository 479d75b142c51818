import { Or } from 'bitecs';
import type { Way } from '../../components/map';
import { attach, despawn, detach, emit, inOrder, query, spawn } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { hasBoss, type Ruleset } from '../../content/ruleset';
import type { FloorPlan } from '../../content/schema/dungeon';
import { at } from '../../core/lists';
import { Random } from '../../core/random';
import { generateLayout } from '../../dungeon/generate';
import { fireParty } from '../effects';
import { theHero } from '../roster';
import { depthOf, seedOf } from '../run';
import { satchelOf } from '../satchel';
import { chartFloor } from './floor-magic';
import {
  VAULT_GUARDS,
  placeCaptive,
  placeLoot,
  placePack,
  placeSite,
  placeTraps,
  placeVault,
  type Building,
} from './furnishing';
import { relicDealer } from './loot';
import { rollPacks } from './pack-making';
import { captiveFor } from './party';
import { placesFor, setPrizes } from './prizes';
import { lookAround } from './sightings';
import { meetSequel } from './tales';
import { restOnStairs } from './tending';
import { wayTo } from './ways';

const system = systemsIn('descent/floors.ts');

/** Packs and loot lie about apart, to be found by exploring. */
function scatter(building: Building): void {
  const { ruleset, plan, layout, random, depth } = building;
  const packs = rollPacks(ruleset, random, depth, [...plan.packs, VAULT_GUARDS]);
  layout.packs.forEach((point, index) => placePack(building, point, at(packs, index), 'common'));
  if (plan.boss) placePack(building, layout.stairs, [plan.boss], 'boss');

  // The last pickup lies behind a trap, so the items come last: they are worth the risk.
  layout.pickups.forEach((point, index) =>
    placeLoot(building, point, index < ruleset.descent.perFloor.goldPiles ? 'gold' : 'item'),
  );
  placeTraps(building);
  plan.sites.forEach((kind, index) => placeSite(building, at(layout.sites, index), kind));
  const captive = captiveFor(building.world, plan.captive);
  if (captive) placeCaptive(building, at(layout.sites, plan.sites.length), captive);
  placeVault(building, at(packs, plan.packs.length));
}

/** A floor's plan, with what the way to it has decided filled in. */
function planOf(ruleset: Ruleset, depth: number, way: Way | undefined): FloorPlan {
  const plan = ruleset.floor(depth);
  if (!way) return plan;
  const { region, sites, vault, captive } = way;
  const boss = hasBoss(ruleset, depth) ? way.boss : undefined;
  return { ...plan, themes: [region], sites, vault, captive: captive ?? undefined, boss };
}

/** Replaces the floor with the one at `depth`, and stands the party at its start. */
export const enterFloor = system(
  'enterFloor',
  (world, depth: number = depthOf(world) + 1): void => {
    const { Descending, Floor, Position, Thing } = world.components;
    for (const entity of inOrder(world, query(world, [Or(Thing, Floor)]))) despawn(world, entity);
    const seed = seedOf(world);
    const { ruleset } = world;
    const { perFloor, watch } = ruleset.descent;
    const way = wayTo(world, depth);
    const plan = planOf(ruleset, depth, way);
    const random = Random.stream(
      seed,
      way ? `floor:${depth}:${way.region}:${way.sites.join()}` : `floor:${depth}`,
    );
    const theme = random.pick(plan.themes);
    const layout = generateLayout(random, {
      theme: ruleset.theme(theme),
      ...(watch
        ? { packs: 0, pickups: 0, sites: placesFor(ruleset, watch, plan) }
        : {
            packs: plan.packs.length,
            pickups: perFloor.goldPiles + perFloor.items,
            sites: plan.sites.length + (plan.captive ? 1 : 0),
          }),
      traps: perFloor.traps,
      vault: plan.vault ?? false,
      lair: plan.boss !== undefined,
    });
    spawn(world, 'floor', ruleset.theme(theme).name, {
      Floor: { depth, theme, terrain: layout.terrain, stairs: { ...layout.stairs } },
      Memory: { rows: layout.terrain.map((row) => ' '.repeat(row.length)) },
      Alarm: watch && { level: 0, hunterAt: watch.marks.hunted },
    });
    const building = {
      world,
      ruleset,
      seed,
      depth,
      plan,
      theme,
      layout,
      random,
      deal: relicDealer(world, depth),
      placed: 0,
    };
    const region = ruleset.regions[theme];
    if (watch && region) {
      setPrizes(building, watch, region);
      chartFloor(world);
    } else scatter(building);

    const hero = theHero(world);
    detach(world, hero, Descending);
    attach(world, hero, Position, { x: layout.start.x, y: layout.start.y });
    satchelOf(world).hasKey = false;
    emit(world, { type: 'floor-entered', depth, theme });
    restOnStairs(world);
    fireParty(world, 'new-floor', { owner: hero });
    meetSequel(world, depth);
    lookAround(world);
  },
);
