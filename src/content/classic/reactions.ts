import type { Content } from '../schema/content';
import { damage, give } from '../shorthand';

export const MARKS: Content['marks'] = {
  fire: { name: 'burning', modifiers: [{ stat: 'mark-damage', add: 2 }] },
  ice: { name: 'chilled', modifiers: [{ stat: 'blow-damage', percent: -25 }] },
  necrotic: {
    name: 'withered',
    modifiers: [{ stat: 'armour', percent: -100 }],
    prevents: ['healing'],
  },
  radiant: { name: 'dazzled', prevents: ['tricks'] },
};

export const REACTIONS: Content['reactions'] = {
  scald: {
    name: 'Scald',
    elements: ['fire', 'ice'],
    damagePerLevel: 3,
    effects: [damage('others', 2, 0.6)],
  },
  ghostfire: { name: 'Ghostfire', elements: ['fire', 'necrotic'], damagePerLevel: 5, effects: [] },
  flare: {
    name: 'Flare',
    elements: ['fire', 'radiant'],
    damagePerLevel: 2,
    effects: [give('target', 'stunned', 1)],
  },
  shatter: {
    name: 'Shatter',
    elements: ['ice', 'necrotic'],
    damagePerLevel: 3,
    effects: [give('target', 'brittle', 2)],
  },
  prism: {
    name: 'Prism',
    elements: ['ice', 'radiant'],
    damagePerLevel: 3,
    effects: [give('field', 'ward', 2, 0.4)],
  },
  eclipse: {
    name: 'Eclipse',
    elements: ['necrotic', 'radiant'],
    damagePerLevel: 3,
    effects: [give('monsters', 'weak', 1)],
  },
};
