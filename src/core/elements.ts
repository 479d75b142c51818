/** In the order that the wizards join. */
export const ELEMENTS = ['fire', 'ice', 'necrotic', 'radiant'] as const;
export type Element = (typeof ELEMENTS)[number];

/** What a check reveals. */
export type Affinity = Element | 'none';

export const SPELL_LEVELS = [1, 2, 3] as const;
export type SpellLevel = (typeof SPELL_LEVELS)[number];

/** Level 1 spells need no slot. */
export const SLOT_LEVELS = [2, 3] as const;
export const SLOTTED_SPELLS = SPELL_LEVELS.filter((spell) => spell !== 1);

/** Casts left this battle. */
export interface Slots {
  2: number;
  3: number;
}
