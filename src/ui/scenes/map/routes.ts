import type { ThingKind } from '../../../core/events';
import { type Point, cellAt, samePoint } from '../../../core/grid';
import { terrainOf } from '../../../core/terrain';
import { findRoute } from '../../../dungeon/paths';
import type { MapView, ThingView } from '../../../game/views';

/** A single step onto one of these starts something, so a walk goes round them if it can. */
const IN_THE_WAY: readonly ThingKind[] = ['trap', 'pack', 'merchant', 'campfire', 'rival'];

/** The pack, if there is one among the things on a cell. */
export function thingAt({ things }: MapView, point: Point): ThingView | undefined {
  const here = things.filter((thing) => samePoint(thing, point));
  return here.find(({ pack }) => pack) ?? here[0];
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
  return avoiding(IN_THE_WAY) ?? avoiding(['trap', 'pack']) ?? avoiding(['trap']) ?? [];
}
