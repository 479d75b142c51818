import { keysOf } from '../../../core/lists';
import { RELICS as CLASSIC_RELICS } from '../../classic/relics';
import type { Content } from '../../schema/content';
import type { Passive } from '../../vocabulary/passives';
import { add, damage, give, heal, on, percent, stamina, when } from '../../shorthand';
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

const FREE_SPELL = { is: 'spell-level', level: 1 } as const;

/** The classic relics that were too slight beside a drafted build, or that worked on sleep and not on the alarm. */
const REWORKED: Record<string, Omit<Passive, 'name'>> = {
  'apprentice-chalk': {
    modifiers: [when(FREE_SPELL, add('marking', 1)), when(FREE_SPELL, add('spell-damage', 5))],
  },
  'chain-of-sparks': { triggers: [{ ...on('reaction', damage('others', 7, 1)), once: 'round' }] },
  'dowsing-rod': { modifiers: [add('ground-bonus', 100), percent('noise', -30)] },
  'echo-bell': {
    triggers: [when({ ...FREE_SPELL, not: true }, on('cast', damage('others', 3, 0.6)))],
  },
  'feather-grip': { modifiers: [add('attack-cost', -5), add('technique-cost', -2)] },
  'felt-slippers': { modifiers: [percent('noise', -55)] },
  'fencers-ribbon': { triggers: [on('parry', give('field', 'might', 4, 0.3))] },
  'grudge-stone': { triggers: [on('rest', give('hero', 'might', 7, 0.7))] },
  'guild-seal': {
    modifiers: [percent('price', -30)],
    triggers: [on('victory', { do: 'gold', amount: 12 })],
  },
  'leech-stone': { triggers: [on('kill', heal('field', 2))] },
  'spiked-buckler': { triggers: [on('parry', damage('target', 8, 1.2))] },
  'victors-laurel': { triggers: [on('kill', stamina(4))] },
};

const graded = Object.entries(CLASSIC_RELICS).map(([id, relic]) => {
  const rarity =
    keysOf(RARITIES).find((it) => RARITIES[it].some((other) => other === id)) ?? 'common';
  return [id, { ...relic, ...REWORKED[id], rarity }];
});

export const RELICS: Content['relics'] = {
  ...Object.fromEntries(graded),
  ...CLASS_RELICS,
  ...STEEL_RELICS,
  ...SORCERY_RELICS,
  ...JOURNEY_RELICS,
  ...BOSS_RELICS,
};
