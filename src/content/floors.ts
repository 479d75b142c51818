import type { Range } from '../core/dice';
import type { Element } from '../core/elements';
import { at, clamp } from '../core/lists';
import type { ThemeId } from './themes';

export type SiteKind = 'altar' | 'merchant' | 'campfire' | 'rival';

export interface FloorPlan {
  /** The seed picks one. */
  themes: readonly ThemeId[];
  /** The size of each pack. */
  packs: readonly number[];
  /** An ordinary monster here. */
  hp: number;
  blow: Range;
  armour: number;
  sites: readonly SiteKind[];
  captive?: Element;
  vault?: true;
  boss?: string;
}

// prettier-ignore
export const FLOORS: readonly FloorPlan[] = [
  { themes: ['halls'],          packs: [1, 1, 2, 2], hp: 17, blow: { min: 3, max: 5 },   armour: 2, sites: ['altar'] },
  { themes: ['halls', 'caves'], packs: [2, 2, 2, 2], hp: 20, blow: { min: 5, max: 7 },   armour: 2, sites: ['campfire', 'rival'], captive: 'ice', vault: true },
  { themes: ['crypt', 'ruins'], packs: [2, 2, 3, 3], hp: 24, blow: { min: 7, max: 9 },   armour: 2, sites: ['merchant'], captive: 'necrotic' },
  { themes: ['caves'],          packs: [2, 3, 3],    hp: 28, blow: { min: 9, max: 11 },  armour: 2, sites: ['campfire'], captive: 'radiant', boss: 'broodmother' },
  { themes: ['ruins', 'crypt'], packs: [2, 3, 3, 3], hp: 32, blow: { min: 10, max: 12 }, armour: 3, sites: [], vault: true },
  { themes: ['crypt', 'caves'], packs: [2, 3, 3, 3], hp: 36, blow: { min: 11, max: 13 }, armour: 3, sites: ['campfire', 'merchant'] },
  { themes: ['caves', 'ruins'], packs: [2, 3, 3, 3], hp: 40, blow: { min: 12, max: 14 }, armour: 3, sites: ['rival'], vault: true },
  { themes: ['halls'],          packs: [3, 3, 3],    hp: 43, blow: { min: 12, max: 15 }, armour: 3, sites: ['campfire'], boss: 'iron-warden' },
  { themes: ['ruins', 'caves'], packs: [2, 3, 3, 3], hp: 45, blow: { min: 12, max: 15 }, armour: 3, sites: ['merchant', 'altar'] },
  { themes: ['crypt'],          packs: [3, 3, 3],    hp: 49, blow: { min: 13, max: 16 }, armour: 3, sites: ['campfire'], vault: true },
  { themes: ['sanctum'],        packs: [3, 3],       hp: 50, blow: { min: 12, max: 15 }, armour: 3, sites: [], boss: 'hollow-king' },
];

export const LAST_FLOOR = FLOORS.length;

export function floorPlan(depth: number): FloorPlan {
  return at(FLOORS, clamp(depth, 1, LAST_FLOOR) - 1);
}

export const ITEMS_PER_FLOOR = 2;
export const GOLD_PILES_PER_FLOOR = 2;
export const TRAPS_PER_FLOOR = 3;
export const ASLEEP_PERCENT = 45;

/** A vault's guard, compared with an ordinary monster of its kind. */
export const ELITE = { hpPercent: 190, blowPercent: 120, experience: 3 } as const;
/** An ordinary monster gives its floor's depth in experience, and a boss this many times that. */
export const BOSS_EXPERIENCE = 8;
/** No more can be summoned while this many stand. */
export const MOST_MONSTERS = 4;

export const PACK_HABITS = {
  /** Each step within this distance may wake a sleeping pack that is in sight. */
  hearing: 4,
  wakePercent: 15,
  /** A wandering pack that sees the party this close gives chase. */
  noticing: 6,
  /** Turns that a hunter keeps on out of sight. */
  patience: 6,
  /** The chance that a hunter takes a second step. */
  sprintPercent: 35,
  /** Turns that a pack stands still after the party has fled from it. */
  dazedTurns: 10,
} as const;
