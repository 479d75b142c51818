import { cellAt, type Point, type Rows } from '../core/grid';
import { codeAt, isWalkable, UNKNOWN_CODE } from './cells';

/** A diagonal costs a hair more than a straight step: enough to break ties, never to add a step. */
const STEP_COST = 1 << 12;
const DIAGONAL_COST = STEP_COST + 1;

/**
 * The shortest way to the nearest goal, without `from`, or null if there is none.
 * It passes only over walkable cells that are not in `avoid`, but may end on any cell.
 */
export function findRoute(
  rows: Rows,
  from: Point,
  isGoal: (x: number, y: number) => boolean,
  avoid: readonly Point[] = [],
): Point[] | null {
  const width = rows[0]?.length ?? 0;
  const height = rows.length;
  const origin = from.y * width + from.x;
  const avoided = new Set(avoid.map(({ x, y }) => y * width + x));
  // For each cell reached: its cost, shifted left to make room for the step that led there.
  const trail = new Int32Array(width * height);
  trail[origin] = 1;

  for (let ring = [origin]; ring.length > 0;) {
    const next: number[] = [];
    for (const cell of ring) {
      const x = cell % width;
      const y = (cell - x) / width;
      if (cell !== origin && (!isWalkable(codeAt(rows, x, y)) || avoided.has(cell))) continue;
      const cost = (trail[cell] ?? 0) >> 4;
      for (let dy = y > 0 ? -1 : 0; dy <= 1 && y + dy < height; dy++) {
        for (let dx = x > 0 ? -1 : 0; dx <= 1 && x + dx < width; dx++) {
          const target = cell + dy * width + dx;
          const stepCost = dx !== 0 && dy !== 0 ? DIAGONAL_COST : STEP_COST;
          const offer = ((cost + stepCost) << 4) | ((dy + 1) << 2) | (dx + 1);
          const best = trail[target] ?? 0;
          if (best === 0) next.push(target);
          if (best === 0 || offer < best) trail[target] = offer;
        }
      }
    }
    let goal = -1;
    for (const cell of next) {
      const closer = goal < 0 || (trail[cell] ?? 0) < (trail[goal] ?? 0);
      if (closer && isGoal(cell % width, Math.floor(cell / width))) goal = cell;
    }
    if (goal >= 0) return retrace(trail, width, origin, goal);
    ring = next;
  }
  return null;
}

function retrace(trail: Int32Array, width: number, origin: number, goal: number): Point[] {
  const route: Point[] = [];
  for (let cell = goal; cell !== origin;) {
    route.push({ x: cell % width, y: Math.floor(cell / width) });
    const step = trail[cell] ?? 0;
    cell -= (((step >> 2) & 3) - 1) * width + (step & 3) - 1;
  }
  return route.reverse();
}

export interface Survey {
  /** Whether `findRoute` would find a way to end there. */
  reaches(place: Point): boolean;
  /** Whether a frontier that is not to be avoided is among those places. */
  hasFrontier: boolean;
}

/** Where walks from one cell can end. One flood costs far less than a search for each place. */
export function survey(known: Rows, from: Point, avoid: readonly Point[]): Survey {
  const width = known[0]?.length ?? 0;
  const avoided = avoid.map(({ x, y }) => y * width + x);
  const reached = new Uint8Array(width * known.length);
  const origin = from.y * width + from.x;
  const open = [origin];
  let hasFrontier = false;
  reached[origin] = 1;
  for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
    const x = cell % width;
    const y = (cell - x) / width;
    for (let row = Math.max(0, y - 1); row <= y + 1 && row < known.length; row++) {
      const line = known[row] ?? '';
      for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
        const code = line.charCodeAt(column);
        const next = row * width + column;
        if (code === UNKNOWN_CODE && cell !== origin) hasFrontier = true;
        if (reached[next] === 1) continue;
        reached[next] = 1;
        if (isWalkable(code) && !avoided.includes(next)) open.push(next);
      }
    }
  }
  return { reaches: ({ x, y }) => reached[y * width + x] === 1, hasFrontier };
}

/** Whether standing here would show something new: a walkable cell beside an unknown one. */
export function isFrontier(known: Rows, x: number, y: number): boolean {
  if (!isWalkable(codeAt(known, x, y))) return false;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      if (codeAt(known, x + dx, y + dy) === UNKNOWN_CODE) return true;
    }
  }
  return false;
}

/** A doorway, or a walkable cell so hemmed in that it is part of no open two-by-two square. */
export function isCorridor(rows: Rows, point: Point): boolean {
  if ("+'".includes(cellAt(rows, point))) return true;
  const open = (dx: number, dy: number): boolean =>
    isWalkable(codeAt(rows, point.x + dx, point.y + dy));
  const square = (dx: number, dy: number): boolean => open(dx, 0) && open(0, dy) && open(dx, dy);
  return open(0, 0) && !(square(-1, -1) || square(1, -1) || square(-1, 1) || square(1, 1));
}
