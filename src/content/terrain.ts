import type { Element } from '../core/elements';
import type { Ground } from '../core/terrain';

export { TERRAIN, terrainOf, type Cell, type Ground } from '../core/terrain';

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
