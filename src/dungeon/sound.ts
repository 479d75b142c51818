import { cellAt, DIRECTIONS, neighbour, type Point, type Rows } from '../core/grid';
import { terrainOf } from '../core/terrain';

/** The cells within so many steps, nearest first and starting with `from`. No sound passes a doorway. */
export function withinHearing(rows: Rows, from: Point, steps: number): Point[] {
  const heard = new Map([[`${from.x} ${from.y}`, { x: from.x, y: from.y }]]);
  let ring = [from];
  for (let step = 0; step < steps; step++) {
    const around = ring.flatMap((point) =>
      DIRECTIONS.map((direction) => neighbour(point, direction)),
    );
    ring = [];
    for (const point of around) {
      const [cell, key] = [cellAt(rows, point), `${point.x} ${point.y}`];
      if (heard.has(key) || !terrainOf(cell).walkable || "+'".includes(cell)) continue;
      heard.set(key, point);
      ring.push(point);
    }
  }
  return [...heard.values()];
}
