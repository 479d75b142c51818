import type { Theme } from '../content/schema/dungeon';
import type { Random } from '../core/random';
import { AROUND, type Blueprint } from './blueprint';
import { digPassage, type Opening, openingsFrom, rockAhead } from './rooms';

const LONGEST_TUNNEL = 7;
const LEAST_STEPS_SAVED = 12;
const MOST_TUNNELS_TRIED = 30;

/** How much rock lies between an opening and the floor beyond it, or 0 if none is near. */
function tunnelLength(blueprint: Blueprint, opening: Opening): number {
  const { spot, step } = opening;
  const length = rockAhead(blueprint, opening, LONGEST_TUNNEL);
  return blueprint.is(spot + length * step, '.') && blueprint.is(spot - step, '.') ? length : 0;
}

/** Joins places that are close through the rock but far apart on foot. Returns how many. */
export function digLoops(blueprint: Blueprint, random: Random, theme: Theme): number {
  const tunnels = openingsFrom(blueprint, blueprint.walkableSpots()).filter(
    (opening) => opening.step > 0 && tunnelLength(blueprint, opening) > 0,
  );
  let dug = 0;
  for (const opening of random.shuffled(tunnels).slice(0, MOST_TUNNELS_TRIED)) {
    const length = tunnelLength(blueprint, opening);
    if (length === 0) continue;
    const { spot, step } = opening;
    const wayRound = blueprint.stepsFrom(spot - step, AROUND)[spot + length * step] ?? 0;
    if (wayRound - length < LEAST_STEPS_SAVED) continue;
    digPassage(blueprint, opening, length, random.chance(theme.doorPercent));
    if (++dug === theme.loops) break;
  }
  return dug;
}
