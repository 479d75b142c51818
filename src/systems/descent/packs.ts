import { emit, get, idOf, inOrder, query, type Entity, type World } from '../../components/world';
import type { Dice } from '../../core/dice';
import {
  cellAt,
  DIRECTIONS,
  distance,
  neighbour,
  samePoint,
  withCell,
  type Point,
} from '../../core/grid';
import { terrainOf } from '../../core/terrain';
import { findRoute } from '../../dungeon/paths';
import type { Sight } from '../../dungeon/sight';
import { modified } from '../figures';
import { theHero } from '../roster';
import { draw } from '../run';
import { floorOf, partyPosition } from './sightings';

/** Wanderers further off than this stand still, where nobody could tell. */
const ACTIVE_RANGE = 14;

export function openDoorAt(world: World, point: Point): void {
  const floor = floorOf(world);
  if (cellAt(floor.terrain, point) === '+') floor.terrain = withCell(floor.terrain, point, "'");
}

/** Packs keep off each other, and off everything else that stands on the floor. */
function occupiedCells(world: World): Point[] {
  const { Position, Thing } = world.components;
  return inOrder(world, query(world, [Thing])).map((thing) => get(Position, thing));
}

function wander(world: World, entity: Entity, dice: Dice): void {
  const { Pack, Position } = world.components;
  const pack = get(Pack, entity);
  const position = get(Position, entity);
  if (dice.chance(50)) return;
  const next = neighbour(position, pack.heading);
  const cell = cellAt(floorOf(world).terrain, next);
  const { walkable, transparent } = terrainOf(cell);
  const free =
    walkable &&
    transparent &&
    cell !== '>' &&
    !occupiedCells(world).some((other) => samePoint(other, next));
  if (free) Object.assign(position, next);
  if (!free || dice.chance(20)) pack.heading = dice.pick(DIRECTIONS);
}

/** Returns whether it has caught the party. */
function hunt(world: World, entity: Entity, dice: Dice): boolean {
  const position = get(world.components.Position, entity);
  const party = partyPosition(world);
  const { terrain } = floorOf(world);
  const route = findRoute(
    terrain,
    position,
    (x, y) => x === party.x && y === party.y,
    occupiedCells(world),
  );
  for (const next of route?.slice(
    0,
    dice.chance(world.ruleset.descent.packs.sprintPercent) ? 2 : 1,
  ) ?? []) {
    if (samePoint(next, party)) return true;
    Object.assign(position, next);
    openDoorAt(world, next);
  }
  return false;
}

/** One pack's turn. Sight is mutual, so the party's field of view also tells who sees the party. */
function act(world: World, entity: Entity, sight: Sight, dice: Dice): boolean {
  const { Pack, Position } = world.components;
  const pack = get(Pack, entity);
  const position = get(Position, entity);
  const range = distance(position, partyPosition(world));
  const habits = world.ruleset.descent.packs;
  const seesParty = sight.has(position);
  const giveChase = (): void => {
    Object.assign(pack, { state: 'hunting', timer: habits.patience });
  };
  switch (pack.state) {
    case 'guarding':
      return false;
    case 'asleep': {
      if (!seesParty || range > habits.hearing) return false;
      const chance = modified(world, 'wake-chance', habits.wakePercent, { owner: theHero(world) });
      if (chance === 0 || !dice.chance(chance)) return false;
      giveChase();
      emit(world, { type: 'pack-woke', thing: idOf(world, entity) });
      return false;
    }
    case 'wandering':
      if (seesParty && range <= habits.noticing) giveChase();
      else if (range <= ACTIVE_RANGE) wander(world, entity, dice);
      return false;
    case 'dazed':
    case 'hunting': {
      const hunting = pack.state === 'hunting';
      pack.timer = hunting && seesParty ? habits.patience : pack.timer - 1;
      if (pack.timer <= 0) pack.state = 'wandering';
      return hunting && hunt(world, entity, dice);
    }
  }
}

/** Every pack takes a turn. Returns the one that has caught the party, if any has. */
export function movePacks(world: World, sight: Sight): Entity | undefined {
  return draw(world, 'map', (dice) =>
    inOrder(world, query(world, [world.components.Pack])).find((pack) =>
      act(world, pack, sight, dice),
    ),
  );
}
