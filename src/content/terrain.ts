import type { Element } from '../core/elements';

/** Ground that favours an element in a battle fought on it. */
export type Ground = 'stone' | 'water' | 'grass' | 'grave' | 'shrine';

export interface Terrain {
  name: string;
  /** A closed door is walkable: stepping on it opens it. A locked one needs the floor's key. */
  walkable: boolean;
  transparent: boolean;
  ground: Ground;
}

/** Keyed by the character that stands for it in a map's rows, and so in run files. */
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

const UNKNOWN: Terrain = { name: 'unseen', walkable: false, transparent: false, ground: 'stone' };

export function terrainOf(cell: string): Terrain {
  return Object.hasOwn(TERRAIN, cell) ? TERRAIN[cell as Cell] : UNKNOWN;
}

export const GROUNDS: Readonly<Record<Ground, { name: string; favours: Element | null }>> = {
  stone: { name: 'stone', favours: null },
  water: { name: 'water', favours: 'ice' },
  grass: { name: 'dry grass', favours: 'fire' },
  grave: { name: 'graves', favours: 'necrotic' },
  shrine: { name: 'a shrine', favours: 'radiant' },
};

/** How much more damage the favoured element's spells do, in percent. */
export const GROUND_BONUS_PERCENT = 30;

/** How many monsters can act each round in a corridor or doorway. */
export const CORRIDOR_REACH = 2;
