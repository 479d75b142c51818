import type { Range } from '../core/dice';
import type { Element, SpellLevel } from '../core/elements';

export interface Spell {
  damage: Range;
  /** The wizard level that unlocks it. */
  needsLevel: number;
  /** Casts for each wizard in each battle. `null` is any number. */
  casts: number | null;
  names: Readonly<Record<Element, string>>;
}

export const SPELLS: Readonly<Record<SpellLevel, Spell>> = {
  1: {
    damage: { min: 1, max: 6 },
    needsLevel: 1,
    casts: null,
    names: {
      fire: 'Firebolt',
      ice: 'Cone of Cold',
      necrotic: 'Bestow Curse',
      radiant: 'Sacred Flame',
    },
  },
  2: {
    damage: { min: 2, max: 12 },
    needsLevel: 2,
    casts: 3,
    names: { fire: 'Hellish Rebuke', ice: 'Sleet Storm', necrotic: 'Blight', radiant: 'Moonbeam' },
  },
  3: {
    damage: { min: 6, max: 18 },
    needsLevel: 4,
    casts: 2,
    names: { fire: 'Fireball', ice: 'Blizzard', necrotic: 'Hallow', radiant: 'Holy Aura' },
  },
};

/** The wizard level that unlocks the special skill. */
export const SPECIAL_LEVEL = 4;

export const WIZARD_NAMES: Readonly<Record<Element, string>> = {
  fire: 'Fire',
  ice: 'Ice',
  necrotic: 'Necrotic',
  radiant: 'Radiant',
};
