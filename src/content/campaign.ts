import type { Range } from '../core/dice';
import type { Element } from '../core/elements';

export type MonsterLevel = 1 | 2 | 3 | 10;
export const BOSS_LEVEL = 10;

export interface CampaignMonster {
  kind: string;
  hp: number;
  slash: Range;
  /** The levels that its killer gains. */
  experience: number;
}

export const CAMPAIGN_MONSTERS: Readonly<Record<MonsterLevel, CampaignMonster>> = {
  1: { kind: 'imp', hp: 6, slash: { min: 1, max: 3 }, experience: 0.5 },
  2: { kind: 'ghoul', hp: 12, slash: { min: 1, max: 5 }, experience: 0.5 },
  3: { kind: 'ogre', hp: 21, slash: { min: 2, max: 10 }, experience: 1 },
  10: { kind: 'dread-wyrm', hp: 70, slash: { min: 6, max: 20 }, experience: 0 },
};

export interface CampaignBattle {
  monsters: number;
  /** The first monster's level. The others are rolled from 1 up to it. */
  highest: MonsterLevel;
  joins?: Element;
}

export const CAMPAIGN_BATTLES: readonly CampaignBattle[] = [
  { monsters: 1, highest: 1, joins: 'fire' },
  { monsters: 2, highest: 1, joins: 'ice' },
  { monsters: 3, highest: 1, joins: 'necrotic' },
  { monsters: 2, highest: 2, joins: 'radiant' },
  { monsters: 2, highest: 2 },
  { monsters: 3, highest: 2 },
  { monsters: 1, highest: 3 },
  { monsters: 2, highest: 3 },
  { monsters: 2, highest: 3 },
  { monsters: 3, highest: 3 },
  { monsters: 1, highest: BOSS_LEVEL },
];
