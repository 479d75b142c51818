import { terrainOf } from '../core/terrain';
import type { Rows } from '../core/grid';

// Sight and paths ask about millions of cells in a simulation, so they go by character code.
function tableOf(property: 'walkable' | 'transparent'): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) =>
    Number(terrainOf(String.fromCharCode(code))[property]),
  );
}

const WALKABLE = tableOf('walkable');
const TRANSPARENT = tableOf('transparent');

export const UNKNOWN_CODE = ' '.charCodeAt(0);

/** The character code of a cell, or 0 beyond the edge of the map. */
export function codeAt(rows: Rows, x: number, y: number): number {
  const row = y >= 0 && y < rows.length ? rows[y] : undefined;
  return row !== undefined && x >= 0 && x < row.length ? row.charCodeAt(x) : 0;
}

export function isWalkable(code: number): boolean {
  return WALKABLE[code] === 1;
}

export function isTransparent(code: number): boolean {
  return TRANSPARENT[code] === 1;
}
