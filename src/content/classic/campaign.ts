import type { Content } from '../schema/content';

export const CAMPAIGN: Content['campaign'] = {
  monsters: [
    { level: 1, kind: 'imp', hp: 6, slash: { min: 1, max: 3 }, experience: 0.5 },
    { level: 2, kind: 'ghoul', hp: 12, slash: { min: 1, max: 5 }, experience: 0.5 },
    { level: 3, kind: 'ogre', hp: 21, slash: { min: 2, max: 10 }, experience: 1 },
    { level: 10, kind: 'dread-wyrm', hp: 70, slash: { min: 6, max: 20 }, experience: 0 },
  ],
  battles: [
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
    { monsters: 1, highest: 10 },
  ],
};

export const CAMPAIGN_WEAKNESSES: Content['campaignWeaknesses'] = {
  'level-1': { vulnerability: 'fire', resistance: 'ice' },
  'level-2': { vulnerability: 'ice', resistance: 'necrotic' },
  'level-3': { vulnerability: 'radiant', resistance: 'fire' },
  'level-10': { vulnerability: 'none', resistance: 'none' },
};
