import { cellAt, distance, samePoint, withCell, type Point, type Rows } from '../core/grid';
import { best } from '../core/lists';
import { terrainOf } from '../core/terrain';
import { findRoute, survey } from './paths';

/* Completes a half-explored map with the rooms of another floor. */

export interface Explored {
  /** With a space for each cell that has not been seen. */
  known: Rows;
  party: Point;
  /** No way that is dug depends on crossing one of these. */
  traps: readonly Point[];
}

export interface GuessedFloor {
  terrain: string[];
  stairs: Point;
  /** Every cell that the party could walk to. */
  ground: Point[];
}

const cellsOf = (rows: Rows): Point[] =>
  rows.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));

const isWalkable = (rows: Rows, point: Point): boolean => terrainOf(cellAt(rows, point)).walkable;

const filled = (known: Rows, fill: (point: Point) => string): string[] =>
  known.map((row, y) => row.replace(/ /g, (_, x: number) => fill({ x, y })));

/** Digs from each piece of floor that is cut off to the rest, through unseen cells only. */
function connect({ party, traps }: Explored, pieces: string[], diggable: Rows): string[] {
  let terrain = pieces;
  let { reaches } = survey(terrain, party, traps);
  const isJoined = (x: number, y: number): boolean =>
    reaches({ x, y }) &&
    isWalkable(terrain, { x, y }) &&
    !traps.some((trap) => samePoint(trap, { x, y }));
  for (const cell of cellsOf(terrain)) {
    if (reaches(cell) || !isWalkable(terrain, cell)) continue;
    const tunnel = findRoute(diggable, cell, isJoined, traps);
    if (!tunnel) continue;
    for (const point of tunnel)
      if (!isWalkable(terrain, point)) terrain = withCell(terrain, point, '.');
    ({ reaches } = survey(terrain, party, traps));
  }
  return terrain;
}

/** What is known stays as it is, the rest is taken from `other`, and the stairs can be reached. */
export function guessFloor(explored: Explored, other: Rows): GuessedFloor {
  const { known, party, traps } = explored;
  const cells = cellsOf(known);
  const isEdge = ({ x, y }: Point): boolean =>
    x === 0 || y === 0 || y === known.length - 1 || x + 1 === known[y]?.length;
  const diggable = filled(known, (point) => (isEdge(point) ? '#' : '.'));
  const rooms = filled(known, (point) =>
    isEdge(point) ? '#' : cellAt(other, point).replace(/[>=]/, '.').replace(' ', '#'),
  );

  const couldReach = survey(diggable, party, traps).reaches;
  const unseen = cells.filter((it) => cellAt(known, it) === ' ' && !isEdge(it) && couldReach(it));
  const otherStairs = cells.find((it) => cellAt(other, it) === '>') ?? party;
  const stairs =
    cells.find((it) => cellAt(known, it) === '>') ??
    best(unseen, (it) => -distance(it, otherStairs)) ??
    party;

  const terrain = connect(explored, withCell(rooms, stairs, '>'), diggable);
  const { reaches } = survey(terrain, party, traps);
  return { terrain, stairs, ground: cells.filter((it) => reaches(it) && isWalkable(terrain, it)) };
}
