import { each, emit, get, idOf, read, type Entity, type World } from '../../components/world';
import { PACK_HABITS } from '../../content/floors';
import { perkOf } from '../../content/relics';
import { terrainOf } from '../../content/terrain';
import {
  cellAt,
  DIRECTIONS,
  distance,
  neighbour,
  samePoint,
  withCell,
  type Point,
} from '../../core/grid';
import type { Random } from '../../core/random';
import { findRoute } from '../../dungeon/paths';
import type { Sight } from '../../dungeon/sight';
import { draw, relicsOf } from '../run';
import { partyPosition } from './sightings';

/** Wanderers further off than this stand still, where nobody could tell. */
const ACTIVE_RANGE = 14;

export function openDoorAt(world: World, point: Point): void {
  const floor = read(world, 'floor', 'Floor');
  if (cellAt(floor.terrain, point) === '+') floor.terrain = withCell(floor.terrain, point, "'");
}

/** Packs keep off each other, and off everything else that stands on the floor. */
function occupiedCells(world: World): Point[] {
  return each(world, 'Thing').map((thing) => get(world, thing, 'Position'));
}

function wander(world: World, entity: Entity, random: Random): void {
  const pack = get(world, entity, 'Pack');
  const position = get(world, entity, 'Position');
  if (random.chance(50)) return;
  const next = neighbour(position, pack.heading);
  const cell = cellAt(read(world, 'floor', 'Floor').terrain, next);
  const { walkable, transparent } = terrainOf(cell);
  const free =
    walkable &&
    transparent &&
    cell !== '>' &&
    !occupiedCells(world).some((other) => samePoint(other, next));
  if (free) Object.assign(position, next);
  if (!free || random.chance(20)) pack.heading = random.pick(DIRECTIONS);
}

/** Returns whether it has caught the party. */
function hunt(world: World, entity: Entity, random: Random): boolean {
  const position = get(world, entity, 'Position');
  const party = partyPosition(world);
  const { terrain } = read(world, 'floor', 'Floor');
  const route = findRoute(
    terrain,
    position,
    (x, y) => x === party.x && y === party.y,
    occupiedCells(world),
  );
  for (const next of route?.slice(0, random.chance(PACK_HABITS.sprintPercent) ? 2 : 1) ?? []) {
    if (samePoint(next, party)) return true;
    Object.assign(position, next);
    openDoorAt(world, next);
  }
  return false;
}

/** One pack's turn. Sight is mutual, so the party's field of view also tells who sees the party. */
function act(world: World, entity: Entity, sight: Sight, random: Random): boolean {
  const pack = get(world, entity, 'Pack');
  const position = get(world, entity, 'Position');
  const range = distance(position, partyPosition(world));
  const seesParty = sight.has(position);
  const giveChase = (): void => {
    Object.assign(pack, { state: 'hunting', timer: PACK_HABITS.patience });
  };
  switch (pack.state) {
    case 'guarding':
      return false;
    case 'asleep': {
      const hears =
        seesParty && range <= PACK_HABITS.hearing && perkOf(relicsOf(world), 'stealth') === 0;
      if (!hears || !random.chance(PACK_HABITS.wakePercent)) return false;
      giveChase();
      emit(world, { type: 'pack-woke', thing: idOf(world, entity) });
      return false;
    }
    case 'wandering':
      if (seesParty && range <= PACK_HABITS.noticing) giveChase();
      else if (range <= ACTIVE_RANGE) wander(world, entity, random);
      return false;
    case 'dazed':
    case 'hunting': {
      const hunting = pack.state === 'hunting';
      pack.timer = hunting && seesParty ? PACK_HABITS.patience : pack.timer - 1;
      if (pack.timer <= 0) pack.state = 'wandering';
      return hunting && hunt(world, entity, random);
    }
  }
}

/** Every pack takes a turn. Returns the one that has caught the party, if any has. */
export function movePacks(world: World, sight: Sight): Entity | undefined {
  return draw(world, 'map', (random) =>
    each(world, 'Pack').find((pack) => act(world, pack, sight, random)),
  );
}
