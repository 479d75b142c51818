import { VISITED } from '../../../content/noise';
import type { ThingKind } from '../../../core/events';
import { type Point, cellAt, samePoint } from '../../../core/grid';
import { best } from '../../../core/lists';
import { terrainOf } from '../../../core/terrain';
import { findRoute } from '../../../dungeon/paths';
import type { MapView, ThingView } from '../../../game/views';

/** A single step onto one of these starts something, so a walk goes round them if it can. */
const IN_THE_WAY: readonly ThingKind[] = ['trap', 'pack', 'obelisk', ...VISITED];

/** The pack, if there is one among the things on a cell. */
export function thingAt({ things }: MapView, point: Point): ThingView | undefined {
  const here = things.filter((thing) => samePoint(thing, point));
  return here.find(({ pack }) => pack) ?? here[0];
}

/** The cells that cannot be stepped on without a battle with this pack. */
export const reachOf = (thing: ThingView): Point[] =>
  thing.pack?.earshot?.length ? thing.pack.earshot : [thing];

const among =
  (cells: readonly Point[]) =>
  (x: number, y: number): boolean =>
    cells.some((cell) => cell.x === x && cell.y === y);

/**
 * The way that the game takes on a watched floor: the shortest that is heard only by those whom
 * the trip names. To a place that has no trip, it is heard by as few as it takes to get there.
 */
function quietRoute(view: MapView, goal: Point): Point[] {
  const { map, position, things, alarm } = view;
  const thing = thingAt(view, goal);
  const trip = thing ? thing.trip : cellAt(map, goal) === '>' ? alarm?.stairs : undefined;
  const isGoal = among(thing?.pack ? reachOf(thing) : [goal]);
  // A walk by hand would stop at any site that it crossed.
  const obstacles = things.filter(
    ({ kind, pack }) => !pack && (trip ? kind === 'trap' : IN_THE_WAY.includes(kind)),
  );
  const past = (packs: ThingView[]): Point[] | null =>
    findRoute(map, position, isGoal, [...obstacles, ...packs.flatMap(reachOf)]);
  const unheard = things.filter(
    (it) => it.pack && !(trip ? trip.fights.includes(it.id) : among(reachOf(it))(goal.x, goal.y)),
  );
  const pastAllBut = (heard: ThingView): Point[][] =>
    [past(unheard.filter((it) => it !== heard))].filter((it) => it !== null);
  return (
    past(unheard) ?? best(unheard.flatMap(pastAllBut), ({ length }) => -length) ?? past([]) ?? []
  );
}

/** The way to a cell over known ground, and never over a trap. It is empty if there is none. */
export function routeTo(view: MapView, goal: Point): Point[] {
  if (!terrainOf(cellAt(view.map, goal)).walkable && !thingAt(view, goal)) return [];
  if (samePoint(goal, view.position)) return [];
  if (view.alarm) return quietRoute(view, goal);
  const avoiding = (kinds: readonly ThingKind[]): Point[] | null =>
    findRoute(
      view.map,
      view.position,
      (x, y) => x === goal.x && y === goal.y,
      view.things.filter(({ kind }) => kinds.includes(kind)),
    );
  return avoiding(IN_THE_WAY) ?? avoiding(['trap', 'pack']) ?? avoiding(['trap']) ?? [];
}

/** How many steps along a route a pack would attack, or -1 if it would not. */
export const metAfter = (route: readonly Point[], thing: ThingView): number =>
  route.findIndex((step) => reachOf(thing).some((it) => samePoint(it, step)));

/** The packs that would attack along a route, in order. */
export const packsAlong = ({ things }: MapView, route: readonly Point[]): ThingView[] =>
  things
    .filter((thing) => thing.pack && metAfter(route, thing) >= 0)
    .sort((a, b) => metAfter(route, a) - metAfter(route, b));
