import type { Range } from '../core/dice';
import type { HeroStats } from '../core/modes';

export const HERO_HEALTH = 50;
export const HERO_STAMINA = 25;
export const STOCK_HERO: HeroStats = { strength: 5, agility: 5 };

/** The highest is strength, and the others add up to agility. */
export const HERO_DICE = [12, 10, 8] as const;
/** The highest restores health, and the others stamina. */
export const REST_DICE = [6, 8, 10] as const;
export const D20: Range = { min: 1, max: 20 };
export const STAMINA_COST = { attack: 6, defend: 4 } as const;

/** A d20 of this or more sets off a relic that waits for a high roll. */
export const HIGH_ROLL = 16;

/** What the Descent's three candidates carry, strongest first, so that a poor roll has its reward. */
export const STARTING_ITEMS = ['stamina-tonic', 'fire-bomb', 'phoenix-feather'] as const;
export const STARTING_REVIVES = 1;
/** Stamina that the Descent's hero gets back after winning a battle. */
export const VICTORY_STAMINA = 14;
/** The share of the party's gold that fleeing drops, in percent. */
export const FLEE_GOLD_PERCENT = 33;
/** Fleeing tires the hero too, so that it has a price even with an empty purse. */
export const FLEE_STAMINA = 12;
/** Fallen wizards get up for the final boss, with this share of their HP, in percent. */
export const LAST_STAND_PERCENT = 30;
