import { VISITED } from '../../content/noise';
import type { Ruleset } from '../../content/ruleset';
import type { FloorPlan, Watch } from '../../content/schema/dungeon';
import type { Region } from '../../content/schema/world';
import { cellAt, distance, samePoint, withCell, type Point } from '../../core/grid';
import { Random } from '../../core/random';
import { findRoute } from '../../dungeon/paths';
import { withinHearing } from '../../dungeon/sound';
import {
  place,
  placeCaptive,
  placePack,
  placeSite,
  placeTraps,
  placeVault,
  VAULT_GUARDS,
  type Building,
} from './furnishing';
import { rollItem } from './loot';
import { dealBoons, obelisksOn } from './obelisks';
import { pickCaptain, pickPacks } from './pack-making';
import { postsOf } from './posts';
import { anyOf } from './routes';
import { floorOf, thingsAt } from './sightings';

/* A watched floor: a few prizes, most of them with a pack beside them. */

const OWN_GROUND_PERCENT = 60;
const GOLD_PILES = 4;

/** The floor's ground is laid under most guards, which gives a wizard something to use against them. */
function layGround({ world, ruleset, random, theme }: Building, centre: Point): void {
  const floor = floorOf(world);
  const { patches } = ruleset.theme(theme);
  if (patches.length === 0 || !random.chance(OWN_GROUND_PERCENT)) return;
  const { cell } = random.pick(patches);
  for (const point of withinHearing(floor.terrain, centre, 1))
    if (cellAt(floor.terrain, point) === '.') floor.terrain = withCell(floor.terrain, point, cell);
}

/** Whether the stairs could be reached with one battle on the way at most, were a pack posted here too. */
function leavesAWay({ world, layout }: Building, { earshot }: Watch, point: Point): boolean {
  const { terrain } = floorOf(world);
  const earshots = [
    ...postsOf(world).map((it) => it.earshot),
    withinHearing(terrain, point, earshot),
  ];
  return earshots.some((_, fought) =>
    findRoute(terrain, layout.start, anyOf([layout.stairs]), [
      ...layout.traps,
      ...earshots.toSpliced(fought, 1).flat(),
    ]),
  );
}

/** Posts a pack so many steps from a point, where nothing else is and the stairs are out of earshot. */
function post(
  building: Building,
  watch: Watch,
  near: Point,
  steps: number,
  monsters: string[],
): void {
  const { world, layout, random } = building;
  const { terrain } = floorOf(world);
  const posts = withinHearing(terrain, near, steps).filter(
    (point) =>
      distance(point, near) === steps &&
      thingsAt(world, point).length === 0 &&
      layout.sites.every((site) => !samePoint(site, point)) &&
      [layout.start, layout.stairs].every((end) => distance(point, end) > watch.earshot),
  );
  // A row of battles that cannot be avoided would leave the floor nothing to plan.
  const point = random.shuffled(posts).find((it) => leavesAWay(building, watch, it));
  if (!point) return;
  placePack(building, point, monsters, 'common');
  layGround(building, point);
}

/** A cache takes the place of a captive for a full party, so it rolls none of the floor's own dice. */
function placeCache(building: Building, point: Point, index: number): void {
  const { ruleset, seed, theme, depth, plan } = building;
  const random = Random.stream(seed, `cache:${depth}:${theme}:${plan.sites.join()}:${index}`);
  const what = rollItem(ruleset, random);
  const gold = GOLD_PILES * (random.between(3, 8) + depth);
  if (index % 2 === 0) place(building, point, ruleset.item(what).name, { kind: 'item', what });
  else place(building, point, ruleset.landmarks.gold.name, { kind: 'gold', gold });
}

const packSizesOf = ({ packs, sentries }: FloorPlan): number[] => [
  ...packs,
  VAULT_GUARDS,
  ...(sentries ? [sentries] : []),
];

/** One deck serves the whole act, so that a floor does not repeat the packs of the one above. */
function dealPacks({ ruleset, seed, theme, depth, plan }: Building, region: Region): string[][] {
  const act = ruleset.floors.slice(0, depth).filter(({ fork }) => fork?.act === region.act);
  const sizes = act.flatMap(packSizesOf);
  const packs = pickPacks(ruleset, region, Random.stream(seed, `packs:${theme}`), sizes);
  return packs.slice(-packSizesOf(plan).length);
}

/** The prizes that a floor must have, apart from a vault. A captive's place is kept for a full party too. */
function plannedOn(ruleset: Ruleset, plan: FloorPlan): number {
  const branch = plan.fork?.branches.find(({ sites }) => sites.join() === plan.sites.join());
  return plan.sites.length + (branch?.captive ? 1 : 0) + obelisksOn(ruleset, plan);
}

/** How many places a floor's layout needs for its prizes. */
export const placesFor = (ruleset: Ruleset, watch: Watch, plan: FloorPlan): number =>
  Math.max(watch.prizes, plannedOn(ruleset, plan));

/** A plan's packs guard the prizes that are simply taken. Any that are left over stand near another. */
export function setPrizes(building: Building, watch: Watch, region: Region): void {
  const { world, ruleset, plan, layout, random } = building;
  const packs = dealPacks(building, region);
  const [guards = [], usual] = packs.splice(plan.packs.length);
  const sentries = (plan.captain && pickCaptain(ruleset, region, random)) || usual;
  placeVault(building, guards);
  if (sentries) placePack(building, layout.stairs, sentries, 'elite');
  if (plan.boss) placePack(building, layout.stairs, [plan.boss], 'boss');
  placeTraps(building);

  const boons = plan.obelisks ? dealBoons(world) : [];
  const wanted = Math.max(watch.prizes - (plan.vault ? 1 : 0), plannedOn(ruleset, plan));
  const spots = layout.sites.slice(0, wanted);
  const guarded = spots.filter((point, index) => {
    const site = plan.sites[index];
    const what = boons[spots.length - 1 - index];
    if (site) placeSite(building, point, site);
    else if (what)
      place(building, point, ruleset.landmarks.obelisk.name, { kind: 'obelisk', what });
    else if (index === plan.sites.length && plan.captive)
      placeCaptive(building, point, plan.captive);
    else placeCache(building, point, index);
    return !site || !VISITED.includes(site);
  });
  packs.forEach((monsters, index) => {
    const prize = guarded[index % guarded.length];
    if (prize)
      post(building, watch, prize, index < guarded.length ? 1 : watch.joining.steps - 1, monsters);
  });
}
