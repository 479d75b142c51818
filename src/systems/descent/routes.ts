import { idOf, inOrder, query, the, type Entity, type World } from '../../components/world';
import type { Action } from '../../core/actions';
import type { ThingKind } from '../../core/events';
import { cellAt, DIRECTIONS, neighbour, samePoint, type Point } from '../../core/grid';
import { terrainOf } from '../../core/terrain';
import { findRoute, isFrontier, survey } from '../../dungeon/paths';
import { ployChoices, postsOf, type Post } from './posts';
import { floorOf, kindOfThing, knownPlaceOf, partyPosition } from './sightings';
import { quietRoute } from './stealth';

/** Finding the way. It uses only what the party has seen, so a route never gives a secret away. */

export type Goal = (x: number, y: number) => boolean;

/** What exploring goes out of its way for, because taking it is never a mistake. */
const WORTH_FETCHING: readonly ThingKind[] = ['item', 'gold', 'key', 'captive', 'altar'];

function knownPlaces(world: World, kinds: readonly ThingKind[]): Point[] {
  const places: Point[] = [];
  for (const thing of inOrder(world, query(world, [world.components.Thing]))) {
    const place = kinds.includes(kindOfThing(world, thing))
      ? knownPlaceOf(world, thing)
      : undefined;
    if (place) places.push(place);
  }
  return places;
}

export function anyOf(places: readonly Point[]): Goal {
  return (x, y) => places.some((place) => place.x === x && place.y === y);
}

export function exploringGoal(world: World): Goal {
  const { rows } = the(world, world.components.Memory);
  const isLoot = anyOf(knownPlaces(world, WORTH_FETCHING));
  const isTrap = anyOf(knownPlaces(world, ['trap']));
  return (x, y) => isLoot(x, y) || (isFrontier(rows, x, y) && !isTrap(x, y));
}

export function knownStairs(world: World): Point | null {
  const { stairs } = floorOf(world);
  return cellAt(the(world, world.components.Memory).rows, stairs) === '>' ? stairs : null;
}

/** Never over a trap, and through a pack or its earshot only when there is no way round. */
export function routeTo(
  world: World,
  goal: Goal,
  posts: readonly Post[] = postsOf(world),
  quarry?: Entity,
): Point[] | null {
  const { rows } = the(world, world.components.Memory);
  const [from, traps] = [partyPosition(world), knownPlaces(world, ['trap'])];
  if (posts.length > 0) return quietRoute({ rows, from, goal, traps, posts, quarry });
  return (
    findRoute(rows, from, goal, knownPlaces(world, ['trap', 'pack'])) ??
    findRoute(rows, from, goal, traps)
  );
}

export function walkingChoices(world: World): Action[] {
  const { Memory, Thing } = world.components;
  const { rows } = the(world, Memory);
  const from = partyPosition(world);
  const { reaches, hasFrontier } = survey(rows, from, knownPlaces(world, ['trap']));
  const canFetch = (place: Point): boolean => reaches(place) && !samePoint(place, from);
  // Under a watch nothing is unseen, and nothing is there just for the taking.
  const unexplored =
    !world.ruleset.descent.watch &&
    (hasFrontier || knownPlaces(world, WORTH_FETCHING).some(canFetch));
  const stairs = knownStairs(world);
  const actions: Action[] = [];
  if (unexplored) actions.push({ type: 'explore' }, { type: 'stride', goal: 'explore' });
  if (stairs && reaches(stairs))
    actions.push({ type: 'descend' }, { type: 'stride', goal: 'descend' });
  for (const direction of DIRECTIONS) {
    const cell = cellAt(rows, neighbour(from, direction));
    if (terrainOf(cell).walkable || cell === '=') actions.push({ type: 'move', direction });
  }
  for (const thing of inOrder(world, query(world, [Thing]))) {
    const place = knownPlaceOf(world, thing);
    if (place && reaches(place)) actions.push({ type: 'travel', target: idOf(world, thing) });
  }
  return [...actions, ...ployChoices(world), { type: 'wait' }];
}
