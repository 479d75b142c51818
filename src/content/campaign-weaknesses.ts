import type { Weakness } from './families';

/** Spoilers. They have a file of their own so that the import rules can keep bots and help out. */
export const CAMPAIGN_WEAKNESSES: Readonly<Record<string, Weakness>> = {
  'level-1': { vulnerability: 'fire', resistance: 'ice' },
  'level-2': { vulnerability: 'ice', resistance: 'necrotic' },
  'level-3': { vulnerability: 'radiant', resistance: 'fire' },
  'level-10': { vulnerability: 'none', resistance: 'none' },
};
