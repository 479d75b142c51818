import { keysOf } from './lists';

/** What a battle can be fought on. The ruleset says which element each favours. */
export const GROUNDS = ['stone', 'water', 'grass', 'grave', 'shrine'] as const;
export type Ground = (typeof GROUNDS)[number];

export interface Terrain {
  name: string;
  /** A closed door is walkable: stepping on it opens it. A locked one needs the floor's key. */
  walkable: boolean;
  transparent: boolean;
  ground: Ground;
}

/** The alphabet of a map's rows. Run files and the protocol are written in it, so no ruleset changes it. */
export const TERRAIN = {
  '#': { name: 'wall', walkable: false, transparent: false, ground: 'stone' },
  O: { name: 'pillar', walkable: false, transparent: false, ground: 'stone' },
  ':': { name: 'chasm', walkable: false, transparent: true, ground: 'stone' },
  '.': { name: 'stone floor', walkable: true, transparent: true, ground: 'stone' },
  ',': { name: 'rubble', walkable: true, transparent: true, ground: 'stone' },
  '+': { name: 'closed door', walkable: true, transparent: false, ground: 'stone' },
  "'": { name: 'open door', walkable: true, transparent: true, ground: 'stone' },
  '=': { name: 'vault gate', walkable: false, transparent: true, ground: 'stone' },
  '>': { name: 'stairs down', walkable: true, transparent: true, ground: 'stone' },
  '~': { name: 'shallow water', walkable: true, transparent: true, ground: 'water' },
  '"': { name: 'dry grass', walkable: true, transparent: true, ground: 'grass' },
  '|': { name: 'graves', walkable: true, transparent: true, ground: 'grave' },
  _: { name: 'shrine tiles', walkable: true, transparent: true, ground: 'shrine' },
} as const satisfies Record<string, Terrain>;

export type Cell = keyof typeof TERRAIN;
export const CELLS = keysOf(TERRAIN);

const UNKNOWN: Terrain = { name: 'unseen', walkable: false, transparent: false, ground: 'stone' };

export function terrainOf(cell: string): Terrain {
  return Object.hasOwn(TERRAIN, cell) ? TERRAIN[cell as Cell] : UNKNOWN;
}
