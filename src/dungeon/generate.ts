import type { Theme } from '../content/schema/dungeon';
import type { Point } from '../core/grid';
import type { Random } from '../core/random';
import { carveNook, carveVault } from './annexes';
import { Blueprint, pointOf } from './blueprint';
import { digLoops } from './loops';
import { layPatches } from './patches';
import { chooseEnds, Placer } from './placement';
import { digLair, digRooms, type Lair, openingsFrom } from './rooms';
import { collapseWalls, openChasms, tidy, widenGaps } from './weathering';

export interface LayoutRequest {
  theme: Theme;
  packs: number;
  pickups: number;
  /** Places for a captive, a merchant, a campfire and the like. */
  sites: number;
  traps: number;
  vault: boolean;
  /** Puts the stairs in a great chamber that holds nothing else. */
  lair: boolean;
}

/** A floor's terrain and where things go on it. No two points are the same. */
export interface Layout {
  terrain: string[];
  start: Point;
  stairs: Point;
  packs: Point[];
  pickups: Point[];
  sites: Point[];
  traps: Point[];
  vault: { gate: Point; key: Point; guard: Point; loot: Point[] } | null;
}

/** Most drafts are good, so only a request for more than a floor can hold uses these up. */
const MOST_DRAFTS = 200;

const LEAST_SHARE_OF_AREA = 0.8;

/** Runs the passes that shape a floor, none of which disconnects it. False means a poor draft. */
function sculpt(blueprint: Blueprint, random: Random, theme: Theme, lair: Lair | null): boolean {
  digRooms(blueprint, random, theme, lair);
  if (blueprint.walkableSpots().length < theme.area * LEAST_SHARE_OF_AREA) return false;
  openChasms(blueprint, random, theme.chasms, lair);
  if (digLoops(blueprint, random, theme) === 0) return false;
  collapseWalls(blueprint, random, theme.collapses);
  widenGaps(blueprint);
  tidy(blueprint);
  return layPatches(blueprint, random, theme.patches);
}

/** Adds the stairs, the vault and a nook, and finds a place for everything that was asked for. */
function furnish(
  blueprint: Blueprint,
  random: Random,
  request: LayoutRequest,
  lair: Lair | null,
): Layout | null {
  const ends = chooseEnds(blueprint, random, lair);
  if (!ends) return null;
  blueprint.mirrored = false;
  blueprint.set(ends.stairs, '>');

  const ground = blueprint.walkableSpots().filter((spot) => !lair?.spots.has(spot));
  const openings = openingsFrom(
    blueprint,
    ground.filter((spot) => !blueprint.is(spot, '+')),
  );
  const vault = request.vault ? carveVault(blueprint, random, openings) : null;
  if (request.vault && !vault) return null;
  const nook =
    request.traps > 0 && request.pickups > 0 ? carveNook(blueprint, random, openings) : null;

  const terrain = blueprint.rows();
  const placer = new Placer(blueprint, random, terrain, ends, ground);
  const sites = placer.sites(request.sites);
  const packs = placer.packs(request.packs, sites);
  const traps = nook
    ? [nook.trap, ...placer.traps(request.traps - 1)]
    : placer.traps(request.traps);
  const pickups = nook
    ? [...placer.pickups(request.pickups - 1), nook.prize]
    : placer.pickups(request.pickups);
  const key = vault && placer.key(vault.gate);
  const placed = sites.length + packs.length + traps.length + pickups.length;
  if (placed < request.sites + request.packs + request.traps + request.pickups) return null;
  if (vault && key === null) return null;

  return {
    terrain,
    start: pointOf(ends.start),
    stairs: pointOf(ends.stairs),
    packs: packs.map(pointOf),
    pickups: pickups.map(pointOf),
    sites: sites.map(pointOf),
    traps: traps.map(pointOf),
    vault:
      vault && key !== null
        ? {
            gate: pointOf(vault.gate),
            key: pointOf(key),
            guard: pointOf(vault.guard),
            loot: vault.loot.map(pointOf),
          }
        : null,
  };
}

export function generateLayout(random: Random, request: LayoutRequest): Layout {
  const { theme } = request;
  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    const blueprint = new Blueprint(theme.symmetric);
    const lair = request.lair ? digLair(blueprint, random) : null;
    const layout =
      sculpt(blueprint, random, theme, lair) && furnish(blueprint, random, request, lair);
    if (layout) return layout;
  }
  throw new RangeError(`A floor has no room for ${JSON.stringify(request)}. Ask for fewer things.`);
}
