import Cellular from 'rot-js/lib/map/cellular';
import type { RoomShape } from '../content/schema/dungeon';
import type { Point } from '../core/grid';
import type { Random } from '../core/random';

/** A room that has no place yet. Its cells are counted from its centre. */
export interface Room {
  floor: Point[];
  pillars: Point[];
}

type Outline = (x: number, y: number) => boolean;

/** A room that reaches `rx` and `ry` cells from its centre, the same in each quarter. */
function drawRoom(rx: number, ry: number, isInside: Outline, isPillar?: Outline): Room {
  const room: Room = { floor: [], pillars: [] };
  for (let y = -ry; y <= ry; y++) {
    for (let x = -rx; x <= rx; x++) {
      if (!isInside(Math.abs(x), Math.abs(y))) continue;
      (isPillar?.(Math.abs(x), Math.abs(y)) ? room.pillars : room.floor).push({ x, y });
    }
  }
  return room;
}

function oval(rx: number, ry: number): Outline {
  return (x, y) => (x / (rx + 0.5)) ** 2 + (y / (ry + 0.5)) ** 2 <= 1;
}

const OPEN_PERCENT = 62;
const GENERATIONS = 3;

/**
 * Noise smoothed into cave-like blobs, as columns of 1 for open and 0 for rock. This is the only
 * use of rot-js. The noise comes from our own stream, so its global generator is never consulted.
 */
function growBlobs(random: Random, width: number, height: number): number[][] {
  const automaton = new Cellular(width, height, { born: [5, 6, 7, 8], survive: [4, 5, 6, 7, 8] });
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) automaton.set(x, y, Number(random.chance(OPEN_PERCENT)));
  }
  for (let generation = 0; generation < GENERATIONS; generation++) automaton.create();
  return automaton._map;
}

/** The blob that covers the middle of the automaton's grid, or an oval if that is too small. */
function cavern(random: Random): Room {
  const rx = random.between(5, 9);
  const ry = random.between(3, 4);
  const open = growBlobs(random, 2 * rx + 1, 2 * ry + 1);
  const floor: Point[] = [];
  const take = (x: number, y: number): void => {
    const column = open[x + rx];
    if (column?.[y + ry] !== 1) return;
    column[y + ry] = 0;
    floor.push({ x, y });
  };
  take(0, 0);
  for (const { x, y } of floor) {
    take(x - 1, y);
    take(x + 1, y);
    take(x, y - 1);
    take(x, y + 1);
  }
  return floor.length >= 20 ? { floor, pillars: [] } : drawRoom(3, 2, oval(3, 2));
}

// Rooms are wider than they are tall, because a terminal's cells are taller than they are wide.
export const ROOM_SHAPES: Readonly<Record<RoomShape, (random: Random) => Room>> = {
  box: (random) => drawRoom(random.between(2, 5), random.between(1, 2), () => true),
  round: (random) => {
    const ry = random.between(2, 3);
    const rx = ry + random.between(1, 2);
    return drawRoom(rx, ry, oval(rx, ry));
  },
  cross: (random) => {
    const rx = random.between(3, 5);
    const ry = random.between(2, 3);
    return drawRoom(rx, ry, (x, y) => y <= 1 || x <= Math.max(1, rx - ry));
  },
  gallery: (random) =>
    random.chance(75)
      ? drawRoom(random.between(5, 7), 1, () => true)
      : drawRoom(1, random.between(3, 4), () => true),
  colonnade: (random) => {
    const rx = random.pick([4, 6]);
    const ry = random.between(2, 3);
    const isPillar: Outline = (x, y) => y === ry - 1 && x < rx && (rx - x) % 4 === 2;
    return drawRoom(rx, ry, () => true, isPillar);
  },
  cavern,
};

export const LAIR_REACH: Readonly<Point> = { x: 7, y: 4 };

export function lairRoom(): Room {
  const { x: rx, y: ry } = LAIR_REACH;
  return drawRoom(rx, ry, oval(rx, ry), (x, y) => x === 3 && y === 2);
}

export function naveRoom(reach: number): Room {
  const isPillar: Outline = (x, y) => y === 1 && x % 4 === 2 && x < reach;
  return drawRoom(reach, 2, () => true, isPillar);
}
