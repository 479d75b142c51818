import { keysOf } from '../../../core/lists';
import { RELICS as CLASSIC_RELICS } from '../../classic/relics';
import type { Content } from '../../schema/content';
import { BOSS_RELICS } from './bosses';
import { CLASS_RELICS } from './classes';
import { JOURNEY_RELICS } from './journey';
import { SORCERY_RELICS } from './sorcery';
import { STEEL_RELICS } from './steel';

/** The classic relics that are not common. */
const RARITIES = {
  uncommon: [
    'headsmans-axe',
    'feather-grip',
    'thunder-maul',
    'ember-blade',
    'smoking-censer',
    'echo-bell',
    'catalyst',
    'cracked-ring',
  ],
  rare: ['pilgrims-bowl', 'leech-stone', 'war-horn'],
} as const;

const graded = Object.entries(CLASSIC_RELICS).map(([id, relic]) => {
  const rarity =
    keysOf(RARITIES).find((it) => RARITIES[it].some((other) => other === id)) ?? 'common';
  return [id, { ...relic, rarity }];
});

export const RELICS: Content['relics'] = {
  ...Object.fromEntries(graded),
  ...CLASS_RELICS,
  ...STEEL_RELICS,
  ...SORCERY_RELICS,
  ...JOURNEY_RELICS,
  ...BOSS_RELICS,
};
