/** In the order that the wizards join. */
export const ELEMENTS = ['fire', 'ice', 'necrotic', 'radiant'] as const;
export type Element = (typeof ELEMENTS)[number];

/** What a check reveals. */
export type Affinity = Element | 'none';

/** Level 1 spells need no slot. */
export const SLOT_LEVELS = [2, 3] as const;
export type SlotLevel = (typeof SLOT_LEVELS)[number];

export const SPELL_LEVELS = [1, ...SLOT_LEVELS] as const;
export type SpellLevel = (typeof SPELL_LEVELS)[number];

/** Casts left this battle. */
export type Slots = Record<SlotLevel, number>;
