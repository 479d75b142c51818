import type { ThingKind } from '../../../core/events';
import { type Point, cellAt, samePoint } from '../../../core/grid';
import { best } from '../../../core/lists';
import { terrainOf } from '../../../core/terrain';
import { findRoute } from '../../../dungeon/paths';
import type { MapView, ThingView } from '../../../game/views';

/** A single step onto one of these starts something, so a walk goes round them if it can. */
const IN_THE_WAY: readonly ThingKind[] = ['trap', 'pack', 'merchant', 'campfire', 'rival', 'tale'];

/** The pack, if there is one among the things on a cell. */
export function thingAt({ things }: MapView, point: Point): ThingView | undefined {
  const here = things.filter((thing) => samePoint(thing, point));
  return here.find(({ pack }) => pack) ?? here[0];
}

/** The way that the game takes under a watch: heard by the goal's own guard at most, or else by one more. */
function quietRoute(view: MapView, goal: Point, kinds: readonly ThingKind[]): Point[] | null {
  const obstacles = view.things.filter(({ kind }) => kinds.includes(kind));
  const earshots = view.things
    .map(({ pack }) => pack?.earshot ?? [])
    .filter((cells) => !cells.some((cell) => samePoint(cell, goal)));
  const past = (avoided: Point[][]): Point[] | null =>
    findRoute(view.map, view.position, (x, y) => x === goal.x && y === goal.y, [
      ...obstacles,
      ...avoided.flat(),
    ]);
  const pastAllBut = (heard: Point[]): Point[][] =>
    [past(earshots.filter((it) => it !== heard))].filter((it) => it !== null);
  return past(earshots) ?? best(earshots.flatMap(pastAllBut), ({ length }) => -length) ?? null;
}

/** The way to a cell over known ground, and never over a trap. It is empty if there is none. */
export function routeTo(view: MapView, goal: Point): Point[] {
  if (!terrainOf(cellAt(view.map, goal)).walkable && !thingAt(view, goal)) return [];
  if (samePoint(goal, view.position)) return [];
  const avoiding = (kinds: readonly ThingKind[]): Point[] | null =>
    findRoute(
      view.map,
      view.position,
      (x, y) => x === goal.x && y === goal.y,
      view.things.filter(({ kind }) => kinds.includes(kind)),
    );
  if (!view.alarm)
    return avoiding(IN_THE_WAY) ?? avoiding(['trap', 'pack']) ?? avoiding(['trap']) ?? [];
  // The game itself walks to a thing or to the stairs, and passes over any site on the way.
  const byHand = !thingAt(view, goal) && cellAt(view.map, goal) !== '>';
  const roundSites = byHand ? quietRoute(view, goal, IN_THE_WAY) : null;
  return roundSites ?? quietRoute(view, goal, ['trap', 'pack']) ?? avoiding(['trap']) ?? [];
}
