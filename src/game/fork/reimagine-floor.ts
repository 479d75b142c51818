import { query } from 'bitecs';
import {
  attach,
  despawn,
  entityOf,
  get,
  inOrder,
  the,
  type Entity,
  type Store,
  type World,
} from '../../components/world';
import { cellAt, samePoint, type Point } from '../../core/grid';
import { at } from '../../core/lists';
import { Random } from '../../core/random';
import { generateLayout } from '../../dungeon/generate';
import { guessFloor } from '../../dungeon/guess';
import { isCorridor, survey } from '../../dungeon/paths';
import {
  placeLoot,
  placePack,
  placeSite,
  placeTraps,
  type Building,
} from '../../systems/descent/furnishing';
import { relicDealer } from '../../systems/descent/loot';
import { rollPacks } from '../../systems/descent/pack-making';
import {
  floorOf,
  kindOfThing,
  knownPlaceOf,
  partyPosition,
  sightOf,
  thingsAt,
} from '../../systems/descent/sightings';
import { relicOffer } from '../../systems/descent/sites';
import { relicsOf } from '../../systems/roster';
import { runEntity, seedOf } from '../../systems/run';

/*
 * Deals the secrets of the present floor again. How many things of each kind it holds is kept,
 * since the floor's plan tells that to anyone who counts.
 */

/** No real floor has so many things, so an id from here on is free. */
const SPARE_IDS = 1000;

const thingsOf = (world: World): Entity[] => inOrder(world, query(world, [world.components.Thing]));

/** Redraws the terrain that has not been seen, and returns the cells that can be walked to. */
function redrawTerrain(world: World, random: Random): Point[] {
  const floor = floorOf(world);
  const [known, party] = [the(world, world.components.Memory).rows, partyPosition(world)];
  const traps = thingsOf(world).flatMap((thing) =>
    kindOfThing(world, thing) === 'trap' ? (knownPlaceOf(world, thing) ?? []) : [],
  );
  const theme = world.ruleset.theme(floor.theme);
  const bare = { theme, packs: 0, pickups: 0, sites: 0, traps: 0, vault: false, lair: false };
  const other = survey(known, party, []).hasFrontier ? generateLayout(random, bare).terrain : [];
  const { terrain, stairs, ground } = guessFloor({ known, party, traps }, other);
  Object.assign(floor, { terrain, stairs });
  return ground;
}

/** Puts each thing that is out of sight where the party believes it to be, or anywhere that it could be. */
function moveThings(world: World, random: Random, ground: Point[]): void {
  const { Memory, Pack, Position, Sighting } = world.components;
  const [{ terrain, stairs }, known] = [floorOf(world), the(world, Memory).rows];
  const sight = sightOf(world);
  const lost: Entity[] = [];
  for (const thing of thingsOf(world)) {
    const place = knownPlaceOf(world, thing) ?? (Pack[thing]?.rank === 'boss' ? stairs : undefined);
    const [pack, sighting] = [Pack[thing], Sighting[thing]];
    if (pack && sighting && !sight.has(sighting))
      Object.assign(pack, { state: sighting.state, timer: 0 });
    attach(world, thing, Position, { x: place?.x ?? 0, y: place?.y ?? 0 });
    if (!place) lost.push(thing);
  }

  // Nothing goes in a corridor, where a trap could bar the only way.
  const spots = random.shuffled(
    ground.filter((it) => !sight.has(it) && !samePoint(it, stairs) && !isCorridor(terrain, it)),
  );
  for (const thing of lost) {
    const fits = (spot: Point): boolean =>
      (Pack[thing] !== undefined || cellAt(known, spot) === ' ') &&
      thingsAt(world, spot).length === 0;
    // The guessed rooms have no vault, so a gate that has not been seen is left out.
    const spot = kindOfThing(world, thing) === 'gate' ? undefined : spots.find(fits);
    if (spot) attach(world, thing, Position, { ...spot });
    else despawn(world, thing);
  }
}

/** Places a new thing of the same kind, as the floor's maker would. */
function placeTwin(building: Building, thing: Entity): void {
  const { world, ruleset, random, depth, layout } = building;
  const { Pack, Seen } = world.components;
  const [kind, pack, point] = [kindOfThing(world, thing), Pack[thing], layout.start];
  if (pack) {
    const isKnown = Seen[thing] !== undefined || pack.rank === 'boss';
    const kinds = isKnown
      ? [pack.monsters]
      : rollPacks(ruleset, random, depth, [pack.monsters.length]);
    placePack(building, point, at(kinds, 0), pack.rank);
  } else if (kind === 'item' || kind === 'gold') placeLoot(building, point, kind);
  else if (kind === 'altar' || kind === 'merchant' || kind === 'rival')
    placeSite(building, point, kind);
  else if (kind === 'trap') placeTraps(building);
}

/** Gives a thing its twin's secrets. What has been seen of it stays. */
function takeSecrets(world: World, thing: Entity, twin: Entity): void {
  const { Identity, Offer, Pack, Rival, Seen, Shop, Sighting, Thing } = world.components;
  const take = (store: Store): void => {
    if (store[thing] && store[twin]) attach(world, thing, store, store[twin]);
  };
  [Offer, Rival, Shop].forEach(take);
  if (!Seen[thing]) [Pack, Thing].forEach(take);
  if (!Seen[thing] || Rival[thing]) get(Identity, thing).name = get(Identity, twin).name;
  // A watched floor shows the size of each pile.
  if (Pack[thing] || !world.ruleset.descent.watch) get(Thing, thing).gold = get(Thing, twin).gold;
  if (!Pack[thing]) return;
  const { heading, state } = get(Pack, twin);
  Object.assign(get(Pack, thing), { heading }, !Sighting[thing] && { state, timer: 0 });
}

/** Deals again what these things keep hidden: their relics, wares and gold, and all of one that is unseen. */
export function refurnish(world: World, things: readonly Entity[]): void {
  const { Dealt, Hunter, Shop, Visited } = world.components;
  const { ruleset } = world;
  const [seed, { depth, theme, terrain, stairs }] = [seedOf(world), floorOf(world)];
  const isOpen = (thing: Entity): boolean =>
    Visited[thing] !== undefined || Shop[thing]?.wares.some(({ sold }) => sold) === true;
  const onSale = thingsOf(world)
    .flatMap((thing) => (isOpen(thing) ? (Shop[thing]?.wares ?? []) : []))
    .flatMap(({ kind, id, sold }) => (kind === 'relic' && !sold ? id : []));
  attach(world, runEntity(world), Dealt, {
    relics: [...relicsOf(world), ...(relicOffer(world) ?? []), ...onSale],
  });

  const places = { start: stairs, packs: [], pickups: [], sites: [], traps: [stairs], vault: null };
  const building: Building = {
    world,
    ruleset,
    seed,
    depth,
    theme,
    plan: ruleset.floor(depth),
    layout: { terrain, stairs, ...places },
    random: Random.stream(seed, 'furnishing'),
    deal: relicDealer(world, depth),
    placed: SPARE_IDS,
  };
  for (const thing of things.filter((it) => !isOpen(it) && !Hunter[it])) {
    building.placed = SPARE_IDS;
    placeTwin(building, thing);
    if (building.placed === SPARE_IDS) continue;
    const twin = entityOf(world, `t${building.placed}`);
    takeSecrets(world, thing, twin);
    despawn(world, twin);
  }
}

export function reimagineFloor(world: World): void {
  const random = Random.stream(seedOf(world), 'unseen');
  moveThings(world, random, redrawTerrain(world, random));
  refurnish(world, thingsOf(world));
}
