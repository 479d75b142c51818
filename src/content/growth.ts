export interface LevelRow {
  maxHp: number;
  /** Experience from this level to the next. `null` is the cap. */
  needed: number | null;
  /** Gained on reaching this level. */
  strength?: number;
  agility?: number;
}

export type TrackId = 'campaign-wizard' | 'descent-wizard' | 'descent-hero';

/** One row a level, from level 1. */
export const TRACKS: Readonly<Record<TrackId, readonly LevelRow[]>> = {
  'campaign-wizard': [
    { maxHp: 10, needed: 1 },
    { maxHp: 18, needed: 1 },
    { maxHp: 25, needed: 1 },
    { maxHp: 34, needed: 1 },
    { maxHp: 46, needed: null },
  ],
  'descent-wizard': [
    { maxHp: 10, needed: 4 },
    { maxHp: 18, needed: 35 },
    { maxHp: 25, needed: 110 },
    { maxHp: 34, needed: 260 },
    { maxHp: 46, needed: null },
  ],
  'descent-hero': [
    { maxHp: 50, needed: 6 },
    { maxHp: 54, needed: 16, agility: 1 },
    { maxHp: 58, needed: 28, strength: 1 },
    { maxHp: 62, needed: 48, agility: 1 },
    { maxHp: 66, needed: 60, strength: 1 },
    { maxHp: 70, needed: 72, agility: 1 },
    { maxHp: 75, needed: 90, strength: 1 },
    { maxHp: 80, needed: 120, agility: 1 },
    { maxHp: 85, needed: 130, strength: 1 },
    { maxHp: 90, needed: null, strength: 1 },
  ],
};
