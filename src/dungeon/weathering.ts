import { at } from '../core/lists';
import type { Random } from '../core/random';
import { AROUND, type Canvas, SIDES, type Spot, WIDTH } from './canvas';
import { spread } from './patches';
import { type Lair, openingsFrom } from './rooms';

const TRIES_PER_CHASM = 4;
const LARGEST_LEDGE = 5;

/** Opens pits through floor and wall alike, but none that would cut the floor in two. */
export function openChasms(canvas: Canvas, random: Random, count: number, lair: Lair | null): void {
  const canFall = (spot: Spot): boolean => canvas.isInside(spot) && !lair?.spots.has(spot);
  const openChasm = (): boolean => {
    const centre = random.pick(canvas.walkableSpots().filter(canFall));
    for (const spot of spread(random, centre, random.between(14, 30), canFall)) {
      canvas.set(spot, ':');
    }
    const floor = canvas.walkableSpots();
    if (floor.length === 0) return false;
    const steps = canvas.stepsFrom(lair?.centre ?? random.pick(floor), SIDES);
    const ledges = floor.filter((spot) => steps[spot] === -1);
    for (const spot of ledges) canvas.set(spot, ':');
    return ledges.length <= LARGEST_LEDGE;
  };
  for (let opened = 0, tries = 0; opened < count && tries < count * TRIES_PER_CHASM; tries++) {
    if (canvas.attempt(openChasm)) opened++;
  }
}

/** Brings down stretches of thin wall, and leaves rubble where they stood. */
export function collapseWalls(canvas: Canvas, random: Random, count: number): void {
  if (count === 0) return;
  const thinWalls = openingsFrom(canvas, canvas.walkableSpots()).filter(
    ({ spot, step }) => canvas.isWalkable(spot + step) || canvas.isWalkable(spot + 2 * step),
  );
  const isInside = (spot: Spot): boolean => canvas.isInside(spot);
  for (const wall of random.shuffled(thinWalls).slice(0, count)) {
    for (const spot of spread(random, wall.spot, random.between(5, 10), isInside)) {
      const touchesFloor = SIDES.some((step) => canvas.isWalkable(spot + step));
      if (touchesFloor && canvas.is(spot, '#')) canvas.set(spot, ',');
    }
  }
}

/** Widens every gap that could only be crossed diagonally, since it would look like a wall. */
export function widenGaps(canvas: Canvas): void {
  const pending = canvas.walkableSpots();
  for (const spot of pending) {
    for (const corner of AROUND.slice(SIDES.length)) {
      const vertical = Math.sign(corner) * WIDTH;
      const beside = spot + corner - vertical;
      if (!canvas.isWalkable(spot + corner)) continue;
      if (canvas.isWalkable(beside) || canvas.isWalkable(spot + vertical)) continue;
      canvas.set(beside, '.');
      pending.push(beside);
    }
  }
}

/** Removes doors that have lost their frame, and turns lone scraps of wall into pillars. */
export function tidy(canvas: Canvas): void {
  for (const spot of canvas.walkableSpots()) {
    if (canvas.is(spot, '+')) {
      const framed = [0, 1].some((turn) => {
        const [way, side] = [at(SIDES, turn), at(SIDES, turn + 1)];
        const walls = canvas.is(spot - side, '#') && canvas.is(spot + side, '#');
        return walls && canvas.is(spot - way, '.') && canvas.is(spot + way, '.');
      });
      if (!framed) canvas.set(spot, '.');
    }
    const east = spot + 1;
    if (canvas.is(east, '#') && SIDES.every((step) => canvas.isWalkable(east + step))) {
      canvas.set(east, 'O');
    }
  }
}
