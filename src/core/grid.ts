export interface Point {
  x: number;
  y: number;
}

export const DIRECTIONS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Readonly<Record<Direction, Point>> = {
  n: { x: 0, y: -1 },
  ne: { x: 1, y: -1 },
  e: { x: 1, y: 0 },
  se: { x: 1, y: 1 },
  s: { x: 0, y: 1 },
  sw: { x: -1, y: 1 },
  w: { x: -1, y: 0 },
  nw: { x: -1, y: -1 },
};

/** A map as rows of text, one character a cell, with a space for what is unknown. */
export type Rows = readonly string[];

export function cellAt(rows: Rows, { x, y }: Point): string {
  return rows[y]?.[x] ?? ' ';
}

export function withCell(rows: Rows, { x, y }: Point, cell: string): string[] {
  return rows.map((row, index) => (index === y ? row.slice(0, x) + cell + row.slice(x + 1) : row));
}

export function neighbour(from: Point, direction: Direction): Point {
  const offset = OFFSETS[direction];
  return { x: from.x + offset.x, y: from.y + offset.y };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Steps between two cells on open ground, where a diagonal is one step. */
export function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** The compass point nearest to the line from one cell to another. */
export function bearing(from: Point, to: Point): Direction {
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return DIRECTIONS[(eighths + 8) % 8] ?? 'n';
}
