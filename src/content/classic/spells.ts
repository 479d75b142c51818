import type { Content } from '../schema/content';
import type { Spell } from '../schema/entries';

type Pattern = Omit<Spell, 'name' | 'element'>;

const first: Pattern = {
  needsLevel: 1,
  target: 'monster',
  roll: { min: 1, max: 6 },
  effects: [{ do: 'spell', to: 'target' }],
};

const second: Pattern = {
  needsLevel: 2,
  cost: { slot: 2 },
  target: 'monster',
  roll: { min: 2, max: 12 },
  effects: [{ do: 'spell', to: 'target', marks: true }],
};

const third: Pattern = { ...second, needsLevel: 4, cost: { slot: 3 }, roll: { min: 6, max: 18 } };

export const SPELLS: Content['spells'] = {
  firebolt: { ...first, name: 'Firebolt', element: 'fire' },
  'hellish-rebuke': { ...second, name: 'Hellish Rebuke', element: 'fire' },
  fireball: { ...third, name: 'Fireball', element: 'fire' },
  'cone-of-cold': { ...first, name: 'Cone of Cold', element: 'ice' },
  'sleet-storm': { ...second, name: 'Sleet Storm', element: 'ice' },
  blizzard: { ...third, name: 'Blizzard', element: 'ice' },
  'bestow-curse': { ...first, name: 'Bestow Curse', element: 'necrotic' },
  blight: { ...second, name: 'Blight', element: 'necrotic' },
  hallow: { ...third, name: 'Hallow', element: 'necrotic' },
  'sacred-flame': { ...first, name: 'Sacred Flame', element: 'radiant' },
  moonbeam: { ...second, name: 'Moonbeam', element: 'radiant' },
  'holy-aura': { ...third, name: 'Holy Aura', element: 'radiant' },
};
