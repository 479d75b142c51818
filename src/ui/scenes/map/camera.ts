import type { Point } from '../../../core/grid';
import { best, clamp } from '../../../core/lists';
import type { MapView } from '../../../game/views';

export interface Size {
  width: number;
  height: number;
}

/** How many cells must show on each side of the party. */
const MARGIN = { x: 8, y: 3 };
const CURSOR_MARGIN = { x: 1, y: 1 };
const END_MARGIN = 2;

export function floorSize({ map }: MapView): Size {
  return { width: map[0]?.length ?? 0, height: map.length };
}

/** The corner that shows as much of a trip as there is room for, and its end in any case. */
export function framing(view: MapView, window: Size, end: Point, route: readonly Point[]): Point {
  const along = (axis: 'x' | 'y', side: keyof Size): number => {
    const cells = [view.position, end, ...route].map((it) => it[axis]);
    const centred = Math.round((Math.min(...cells) + Math.max(...cells) + 1 - window[side]) / 2);
    const offset = clamp(
      centred,
      end[axis] + END_MARGIN + 1 - window[side],
      end[axis] - END_MARGIN,
    );
    return clamp(offset, 0, Math.max(0, floorSize(view)[side] - window[side]));
  };
  return { x: along('x', 'width'), y: along('y', 'height') };
}

/** One axis of what the camera has to show. */
interface Shot {
  window: number;
  length: number;
  centre: number;
  margin: number;
  /** Shown too, if they can be. */
  others: number[];
  /** Where the camera is now. */
  present?: number;
}

function offsetFor({ window, length, centre, margin, others, present }: Shot): number {
  const furthest = length - window;
  if (furthest <= 0 || window <= 0) return 0;
  const needed = [centre - margin, centre + margin].map((edge) => clamp(edge, 0, length - 1));

  const jumps = Math.ceil((3 * furthest) / window);
  const stops = Array.from({ length: jumps + 1 }, (_, stop) =>
    Math.round((stop * furthest) / jumps),
  );
  const kept = present === undefined ? [] : [Math.min(present, furthest)];
  const merit = (offset: number): number => {
    const shows = (cell: number): boolean => cell >= offset && cell < offset + window;
    const offCentre = Math.abs(offset + (window - 1) / 2 - centre) / length;
    const wishes = [shows(centre), needed.every(shows), others.every(shows), kept.includes(offset)];
    return wishes.reduce((total, met) => 2 * total + Number(met), 0) - offCentre;
  };
  return best([...kept, ...stops], merit) ?? 0;
}

/**
 * The part of the floor that is shown. Moving it rewrites the whole panel and makes the eye start
 * again, so it stays put for as long as it can, and then jumps to one of a few stops.
 */
export class Camera {
  constructor(public corner?: Point) {}

  /** Keeps the party, or else a cursor, well inside the window. Returns the top left cell. */
  follow(view: MapView, window: Size, cursor?: Point): Point {
    const floor = floorSize(view);
    const packs = view.things.filter(({ pack, inSight }) => pack && inSight && !view.alarm);
    const [centre, margin, others] = cursor
      ? [cursor, CURSOR_MARGIN, [view.position]]
      : [view.position, MARGIN, packs];
    const along = (axis: 'x' | 'y', side: keyof Size): number =>
      offsetFor({
        window: window[side],
        length: floor[side],
        centre: centre[axis],
        margin: margin[axis],
        others: others.map((it) => it[axis]),
        present: this.corner?.[axis],
      });
    return (this.corner = { x: along('x', 'width'), y: along('y', 'height') });
  }
}
