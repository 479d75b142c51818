import type { Theme } from '../content/schema/dungeon';
import type { Random } from '../core/random';
import {
  across,
  AXIS,
  type Blueprint,
  HEIGHT,
  pointOf,
  SIDES,
  type Spot,
  spotAt,
  WIDTH,
} from './blueprint';
import { LAIR_REACH, lairRoom, naveRoom, type Room, ROOM_SHAPES } from './shapes';

export interface Lair {
  centre: Spot;
  spots: ReadonlySet<Spot>;
}

/** A wall cell that could be dug through, and the step that leads on into the rock. */
export interface Opening {
  spot: Spot;
  step: number;
}

const MOST_ROOMS_TRIED = 40;
const PLACES_TRIED = 30;

/** Every stretch of plain wall that faces one of `spots`. */
export function openingsFrom(blueprint: Blueprint, spots: readonly Spot[]): Opening[] {
  const openings: Opening[] = [];
  for (const from of spots) {
    for (const step of SIDES) {
      if (canTunnel(blueprint, from + step, step)) openings.push({ spot: from + step, step });
    }
  }
  return openings;
}

/** Whether a cell is rock with rock to its left and right. */
export function canTunnel(blueprint: Blueprint, spot: Spot, step: number): boolean {
  return (
    blueprint.is(spot, '#') && blueprint.isInside(spot) && blueprint.isFlanked(spot, across(step))
  );
}

/** How far a tunnel could go from an opening, up to `most` cells. */
export function rockAhead(blueprint: Blueprint, { spot, step }: Opening, most: number): number {
  let length = 0;
  while (length < most && canTunnel(blueprint, spot + length * step, step)) length++;
  return length;
}

export function digPassage(
  blueprint: Blueprint,
  from: Opening,
  length: number,
  door: boolean,
): void {
  for (let dug = 0; dug < length; dug++) blueprint.set(from.spot + dug * from.step, '.');
  if (door) blueprint.set(from.spot, '+');
}

function stamp(blueprint: Blueprint, room: Room, centre: Spot): Spot[] {
  const floor = room.floor.map(({ x, y }) => centre + spotAt(x, y));
  for (const spot of floor) blueprint.set(spot, '.');
  for (const { x, y } of room.pillars) blueprint.set(centre + spotAt(x, y), 'O');
  return floor;
}

/** The cell by which someone going along `step` would enter a room, on a line through its centre. */
function entranceOf(room: Room, step: number): Spot {
  const reach = room.floor
    .filter(({ x, y }) => (Math.abs(step) === 1 ? y === 0 : x === 0))
    .map(({ x, y }) => spotAt(x, y) / step);
  return Math.min(...reach) * step;
}

/** Joins a room to one of the openings and returns its floor, or nothing if it fits at none tried. */
function attach(
  blueprint: Blueprint,
  random: Random,
  theme: Theme,
  room: Room,
  openings: readonly Opening[],
): Spot[] {
  const entrances = SIDES.map((step) => entranceOf(room, step));
  const fits = (spot: Spot): boolean =>
    blueprint.isDeepRock(spot) && !(blueprint.mirrored && pointOf(spot).y === AXIS);
  for (let tries = 0; tries < PLACES_TRIED; tries++) {
    const opening = random.pick(openings);
    const { spot, step } = opening;
    const length = random.between(...theme.passage);
    const centre = spot + length * step - (entrances[SIDES.indexOf(step)] ?? 0);
    if (!fits(centre) || !room.floor.every(({ x, y }) => fits(centre + spotAt(x, y)))) continue;
    if (rockAhead(blueprint, opening, length) < length) continue;
    digPassage(blueprint, opening, length, random.chance(theme.doorPercent));
    return stamp(blueprint, room, centre);
  }
  return [];
}

/** A great chamber at one end of the map. */
export function digLair(blueprint: Blueprint, random: Random): Lair {
  const margin = LAIR_REACH.x + 2;
  const x = random.pick([margin, WIDTH - 1 - margin]);
  const y = blueprint.mirrored ? AXIS : random.between(LAIR_REACH.y + 1, HEIGHT - 2 - LAIR_REACH.y);
  const centre = spotAt(x, y);
  return { centre, spots: new Set(stamp(blueprint, lairRoom(), centre)) };
}

/** A pillared aisle along the axis, which ends at the door of the lair if there is one. */
function digNave(blueprint: Blueprint, random: Random, lair: Lair | null): Spot[] {
  const reach = random.pick([16, 20]);
  if (!lair) return stamp(blueprint, naveRoom(reach), spotAt(WIDTH / 2, AXIS));
  const step = pointOf(lair.centre).x < WIDTH / 2 ? 1 : -1;
  const spot = lair.centre + step * (LAIR_REACH.x + 1);
  digPassage(blueprint, { spot, step }, 2, true);
  return stamp(blueprint, naveRoom(reach), spot + step * (2 + reach));
}

/** Grows the floor one room at a time, each joined to an earlier one, so it is always connected. */
export function digRooms(
  blueprint: Blueprint,
  random: Random,
  theme: Theme,
  lair: Lair | null,
): void {
  const nextRoom = (): Room => ROOM_SHAPES[random.pick(theme.rooms)](random);
  const digFirstRoom = (): Spot[] => {
    if (theme.symmetric) return digNave(blueprint, random, lair);
    if (!lair)
      return stamp(blueprint, nextRoom(), spotAt(WIDTH / 2, random.between(6, HEIGHT - 7)));
    // Only this room is built on to the lair, which keeps the lair at the end of the way.
    return attach(blueprint, random, theme, nextRoom(), openingsFrom(blueprint, [...lair.spots]));
  };
  const openings = openingsFrom(blueprint, digFirstRoom());
  let area = blueprint.walkableSpots().length;
  const wanted = theme.area + (lair && !theme.symmetric ? lair.spots.size / 2 : 0);
  for (let tried = 0; tried < MOST_ROOMS_TRIED && area < wanted && openings.length > 0; tried++) {
    const floor = attach(blueprint, random, theme, nextRoom(), openings);
    area += floor.length * (blueprint.mirrored ? 2 : 1);
    openings.push(...openingsFrom(blueprint, floor));
  }
}
