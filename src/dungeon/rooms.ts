import type { Theme } from '../content/themes';
import type { Random } from '../core/random';
import {
  across,
  AXIS,
  type Canvas,
  HEIGHT,
  pointOf,
  SIDES,
  type Spot,
  spotAt,
  WIDTH,
} from './canvas';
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
export function openingsFrom(canvas: Canvas, spots: readonly Spot[]): Opening[] {
  const openings: Opening[] = [];
  for (const from of spots) {
    for (const step of SIDES) {
      if (canTunnel(canvas, from + step, step)) openings.push({ spot: from + step, step });
    }
  }
  return openings;
}

/** Whether a cell is rock with rock to its left and right. */
export function canTunnel(canvas: Canvas, spot: Spot, step: number): boolean {
  const side = across(step);
  return (
    canvas.is(spot, '#') &&
    canvas.isInside(spot) &&
    canvas.is(spot - side, '#') &&
    canvas.is(spot + side, '#')
  );
}

export function digPassage(canvas: Canvas, from: Opening, length: number, door: boolean): void {
  for (let dug = 0; dug < length; dug++) canvas.set(from.spot + dug * from.step, '.');
  if (door) canvas.set(from.spot, '+');
}

function stamp(canvas: Canvas, room: Room, centre: Spot): Spot[] {
  const floor = room.floor.map(({ x, y }) => centre + spotAt(x, y));
  for (const spot of floor) canvas.set(spot, '.');
  for (const { x, y } of room.pillars) canvas.set(centre + spotAt(x, y), 'O');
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
  canvas: Canvas,
  random: Random,
  theme: Theme,
  room: Room,
  openings: readonly Opening[],
): Spot[] {
  const entrances = SIDES.map((step) => entranceOf(room, step));
  const fits = (spot: Spot): boolean =>
    canvas.isDeepRock(spot) && !(canvas.mirrored && pointOf(spot).y === AXIS);
  for (let tries = 0; tries < PLACES_TRIED; tries++) {
    const opening = random.pick(openings);
    const { spot, step } = opening;
    const length = random.between(...theme.passage);
    const centre = spot + length * step - (entrances[SIDES.indexOf(step)] ?? 0);
    if (!fits(centre) || !room.floor.every(({ x, y }) => fits(centre + spotAt(x, y)))) continue;
    let clear = 0;
    while (clear < length && canTunnel(canvas, spot + clear * step, step)) clear++;
    if (clear < length) continue;
    digPassage(canvas, opening, length, random.chance(theme.doorPercent));
    return stamp(canvas, room, centre);
  }
  return [];
}

/** A great chamber at one end of the map. */
export function digLair(canvas: Canvas, random: Random): Lair {
  const margin = LAIR_REACH.x + 2;
  const x = random.pick([margin, WIDTH - 1 - margin]);
  const y = canvas.mirrored ? AXIS : random.between(LAIR_REACH.y + 1, HEIGHT - 2 - LAIR_REACH.y);
  const centre = spotAt(x, y);
  return { centre, spots: new Set(stamp(canvas, lairRoom(), centre)) };
}

/** A pillared aisle along the axis, which ends at the door of the lair if there is one. */
function digNave(canvas: Canvas, random: Random, lair: Lair | null): Spot[] {
  const reach = random.pick([16, 20]);
  if (!lair) return stamp(canvas, naveRoom(reach), spotAt(WIDTH / 2, AXIS));
  const step = pointOf(lair.centre).x < WIDTH / 2 ? 1 : -1;
  const spot = lair.centre + step * (LAIR_REACH.x + 1);
  digPassage(canvas, { spot, step }, 2, true);
  return stamp(canvas, naveRoom(reach), spot + step * (2 + reach));
}

/** Grows the floor one room at a time, each joined to an earlier one, so it is always connected. */
export function digRooms(canvas: Canvas, random: Random, theme: Theme, lair: Lair | null): void {
  const nextRoom = (): Room => ROOM_SHAPES[random.pick(theme.rooms)](random);
  const digFirstRoom = (): Spot[] => {
    if (theme.symmetric) return digNave(canvas, random, lair);
    if (!lair) return stamp(canvas, nextRoom(), spotAt(WIDTH / 2, random.between(6, HEIGHT - 7)));
    // Only this room is built on to the lair, which keeps the lair at the end of the way.
    return attach(canvas, random, theme, nextRoom(), openingsFrom(canvas, [...lair.spots]));
  };
  const openings = openingsFrom(canvas, digFirstRoom());
  let area = canvas.walkableSpots().length;
  const wanted = theme.area + (lair && !theme.symmetric ? lair.spots.size / 2 : 0);
  for (let tried = 0; tried < MOST_ROOMS_TRIED && area < wanted && openings.length > 0; tried++) {
    const floor = attach(canvas, random, theme, nextRoom(), openings);
    area += floor.length * (canvas.mirrored ? 2 : 1);
    openings.push(...openingsFrom(canvas, floor));
  }
}
