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
    { maxHp: 18, needed: 42 },
    { maxHp: 25, needed: 135 },
    { maxHp: 34, needed: 330 },
    { maxHp: 46, needed: null },
  ],
  'descent-hero': [
    { maxHp: 50, needed: 6 },
    { maxHp: 54, needed: 18, strength: 1 },
    { maxHp: 58, needed: 34, strength: 1 },
    { maxHp: 62, needed: 56, agility: 1 },
    { maxHp: 66, needed: 72, strength: 1 },
    { maxHp: 70, needed: 88, strength: 1 },
    { maxHp: 75, needed: 110, strength: 1 },
    { maxHp: 80, needed: 150, agility: 1 },
    { maxHp: 85, needed: 160, strength: 1 },
    { maxHp: 90, needed: null, strength: 2 },
  ],
};
