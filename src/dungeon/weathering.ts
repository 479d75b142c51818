import type { Random } from '../core/random';
import { across, AROUND, type Blueprint, SIDES, type Spot, WIDTH } from './blueprint';
import { spread } from './patches';
import { type Lair, openingsFrom } from './rooms';

const TRIES_PER_CHASM = 4;
const LARGEST_LEDGE = 5;

/** Opens pits through floor and wall alike, but none that would cut the floor in two. */
export function openChasms(
  blueprint: Blueprint,
  random: Random,
  count: number,
  lair: Lair | null,
): void {
  const canFall = (spot: Spot): boolean => blueprint.isInside(spot) && !lair?.spots.has(spot);
  const openChasm = (): boolean => {
    const centre = random.pick(blueprint.walkableSpots().filter(canFall));
    for (const spot of spread(random, centre, random.between(14, 30), canFall)) {
      blueprint.set(spot, ':');
    }
    const floor = blueprint.walkableSpots();
    if (floor.length === 0) return false;
    const steps = blueprint.stepsFrom(lair?.centre ?? random.pick(floor), SIDES);
    const ledges = floor.filter((spot) => steps[spot] === -1);
    for (const spot of ledges) blueprint.set(spot, ':');
    return ledges.length <= LARGEST_LEDGE;
  };
  for (let opened = 0, tries = 0; opened < count && tries < count * TRIES_PER_CHASM; tries++) {
    if (blueprint.attempt(openChasm)) opened++;
  }
}

/** Brings down stretches of thin wall, and leaves rubble where they stood. */
export function collapseWalls(blueprint: Blueprint, random: Random, count: number): void {
  if (count === 0) return;
  const thinWalls = openingsFrom(blueprint, blueprint.walkableSpots()).filter(
    ({ spot, step }) => blueprint.isWalkable(spot + step) || blueprint.isWalkable(spot + 2 * step),
  );
  const isInside = (spot: Spot): boolean => blueprint.isInside(spot);
  for (const wall of random.shuffled(thinWalls).slice(0, count)) {
    for (const spot of spread(random, wall.spot, random.between(5, 10), isInside)) {
      const touchesFloor = SIDES.some((step) => blueprint.isWalkable(spot + step));
      if (touchesFloor && blueprint.is(spot, '#')) blueprint.set(spot, ',');
    }
  }
}

/** Widens every gap that could only be crossed diagonally, since it would look like a wall. */
export function widenGaps(blueprint: Blueprint): void {
  const pending = blueprint.walkableSpots();
  for (const spot of pending) {
    for (const corner of AROUND.slice(SIDES.length)) {
      const vertical = Math.sign(corner) * WIDTH;
      const beside = spot + corner - vertical;
      if (!blueprint.isWalkable(spot + corner)) continue;
      if (blueprint.isWalkable(beside) || blueprint.isWalkable(spot + vertical)) continue;
      blueprint.set(beside, '.');
      pending.push(beside);
    }
  }
}

/** Removes doors that have lost their frame, and turns lone scraps of wall into pillars. */
export function tidy(blueprint: Blueprint): void {
  for (const spot of blueprint.walkableSpots()) {
    const isFramed = (way: number): boolean =>
      blueprint.isFlanked(spot, across(way)) &&
      blueprint.is(spot - way, '.') &&
      blueprint.is(spot + way, '.');
    if (blueprint.is(spot, '+') && ![1, WIDTH].some(isFramed)) blueprint.set(spot, '.');
    const east = spot + 1;
    if (blueprint.is(east, '#') && SIDES.every((step) => blueprint.isWalkable(east + step))) {
      blueprint.set(east, 'O');
    }
  }
}
