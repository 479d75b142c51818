import type { Point, Rows } from '../core/grid';
import { codeAt, isTransparent } from './cells';

/** At most 15, so that one row of a field of view fits the bits of an integer. */
export const SIGHT_RADIUS = 8;

const SPAN = 2 * SIGHT_RADIUS + 1;

/** Half a cell more than the radius, squared, which gives a circle without spikes. */
const RANGE_SQUARED = SIGHT_RADIUS * (SIGHT_RADIUS + 1);

/** The cells that can be seen from one place. */
export class Sight {
  constructor(
    private readonly corner: Point,
    /** One number for each row of the square that starts at `corner`, one bit for each cell. */
    private readonly masks: readonly number[],
  ) {}

  has({ x, y }: Point): boolean {
    const column = x - this.corner.x;
    return column >= 0 && column < SPAN && ((this.maskOf(y) >> column) & 1) === 1;
  }

  /** Visits each unbroken stretch of visible cells in a row. `end` is just past the last one. */
  forEachRun(y: number, visit: (start: number, end: number) => void): void {
    let x = this.corner.x;
    for (let mask = this.maskOf(y); mask !== 0;) {
      for (; (mask & 1) === 0; mask >>= 1) x++;
      const start = x;
      for (; (mask & 1) === 1; mask >>= 1) x++;
      visit(start, x);
    }
  }

  private maskOf(y: number): number {
    const row = y - this.corner.y;
    return row >= 0 && row < SPAN ? (this.masks[row] ?? 0) : 0;
  }
}

interface Quadrant {
  terrain: Rows;
  from: Point;
  masks: number[];
  /** The way that the quadrant faces. Its columns run at right angles to that. */
  facing: Point;
}

const FACINGS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** Slopes are fractions with small denominators, so this only ever absorbs rounding. */
const EPSILON = 1e-9;

/** Lights the row at `depth` between two slopes, then what lies behind each gap in it. */
function scan(quadrant: Quadrant, depth: number, low: number, high: number): void {
  const { terrain, from, masks, facing } = quadrant;
  const deeper = depth < SIGHT_RADIUS;
  const first = Math.floor(depth * low + 0.5 + EPSILON);
  const last = Math.ceil(depth * high - 0.5 - EPSILON);
  let inGap = false;
  for (let column = first; column <= last; column++) {
    const dx = facing.x * depth + facing.y * column;
    const dy = facing.y * depth + facing.x * column;
    const code = codeAt(terrain, from.x + dx, from.y + dy);
    const clear = isTransparent(code);
    // Open ground counts only when its centre is lit, which is what makes sight mutual.
    const lit = clear
      ? column >= depth * low - EPSILON && column <= depth * high + EPSILON
      : code !== 0;
    if (lit && dx * dx + dy * dy <= RANGE_SQUARED) {
      masks[dy + SIGHT_RADIUS] = (masks[dy + SIGHT_RADIUS] ?? 0) | (1 << (dx + SIGHT_RADIUS));
    }
    if (column > first && clear !== inGap) {
      const edge = (column - 0.5) / depth;
      if (clear) low = edge;
      else if (deeper) scan(quadrant, depth + 1, low, edge);
    }
    inGap = clear;
  }
  if (inGap && deeper) scan(quadrant, depth + 1, low, high);
}

/**
 * Symmetric shadowcasting: of two open cells, each sees the other or neither does.
 * rot-js is not used here, because its field of view is one-way for some pairs.
 */
export function fieldOfView(terrain: Rows, from: Point): Sight {
  const masks = new Array<number>(SPAN).fill(0);
  masks[SIGHT_RADIUS] = 1 << SIGHT_RADIUS;
  for (const facing of FACINGS) scan({ terrain, from, masks, facing }, 1, -1, 1);
  return new Sight({ x: from.x - SIGHT_RADIUS, y: from.y - SIGHT_RADIUS }, masks);
}

/** The known map with what is in sight copied on to it. Rows with no news are kept as they are. */
export function remember(known: Rows, terrain: Rows, sight: Sight): string[] {
  return known.map((row, y) => {
    sight.forEachRun(y, (start, end) => {
      const seen = terrain[y]?.slice(start, end) ?? '';
      if (!row.startsWith(seen, start)) row = row.slice(0, start) + seen + row.slice(end);
    });
    return row;
  });
}

/** The terrain in sight, with spaces everywhere else. */
export function visibleRows(terrain: Rows, sight: Sight): string[] {
  const blank = ' '.repeat(terrain[0]?.length ?? 0);
  const unseen = terrain.map(() => blank);
  return remember(unseen, terrain, sight);
}
