import type { Effect } from '../core/effects';
import { FORGOTTEN, lookUp, type Described } from './lookup';

export interface Item extends Described {
  usable: 'battle' | 'map' | 'anywhere';
  /** Whom the player picks as the `target` of its effects. An ally must be hurt. */
  pick: 'monster' | 'ally' | null;
  effects: readonly Effect[];
  price: number;
  /** How often it turns up, compared with the others. */
  weight: number;
}

export const ITEMS: Readonly<Record<string, Item>> = {
  'healing-draught': {
    name: 'Healing Draught',
    glyph: '!',
    flavour: 'It tastes of cherries and regret.',
    usable: 'anywhere',
    pick: 'ally',
    effects: [{ do: 'mend', to: 'target', percent: 40 }],
    price: 30,
    weight: 5,
  },
  'stamina-tonic': {
    name: 'Stamina Tonic',
    glyph: '!',
    flavour: 'Brewed for miners, banned for horses.',
    usable: 'anywhere',
    pick: null,
    effects: [
      { do: 'stamina', amount: 25 },
      { do: 'heal', to: 'hero', amount: 3, perFloor: 0.5 },
    ],
    price: 15,
    weight: 2,
  },
  'clear-water': {
    name: 'Clear Water',
    glyph: '!',
    flavour: 'Drawn from the last honest well.',
    usable: 'anywhere',
    pick: null,
    effects: [
      { do: 'cleanse', to: 'field' },
      { do: 'mend', to: 'party', percent: 15 },
    ],
    price: 25,
    weight: 2,
  },
  'rage-brew': {
    name: 'Rage Brew',
    glyph: '!',
    flavour: 'The cork is already trying to start something.',
    usable: 'battle',
    pick: null,
    effects: [
      { do: 'status', to: 'hero', status: 'might', amount: 5, perFloor: 0.5 },
      { do: 'stamina', amount: 12 },
    ],
    price: 20,
    weight: 2,
  },
  'giants-marrow': {
    name: "Giant's Marrow",
    glyph: '!',
    flavour: 'Chewy, and it never quite leaves you.',
    usable: 'map',
    pick: null,
    effects: [
      { do: 'grow', stat: 'strength', amount: 1 },
      { do: 'grow', stat: 'health', amount: 3 },
    ],
    price: 50,
    weight: 1,
  },
  'fire-bomb': {
    name: 'Fire Bomb',
    glyph: '*',
    flavour: 'Light the string. Reconsider quickly.',
    usable: 'battle',
    pick: null,
    effects: [
      { do: 'damage', to: 'monsters', amount: 6, perFloor: 1.2 },
      { do: 'mark', to: 'monsters', element: 'fire' },
    ],
    price: 30,
    weight: 3,
  },
  'frost-flask': {
    name: 'Frost Flask',
    glyph: '*',
    flavour: 'A whole winter, decanted.',
    usable: 'battle',
    pick: null,
    effects: [
      { do: 'damage', to: 'monsters', amount: 4, perFloor: 0.8 },
      { do: 'mark', to: 'monsters', element: 'ice' },
    ],
    price: 25,
    weight: 2,
  },
  'grave-dust': {
    name: 'Grave Dust',
    glyph: '*',
    flavour: 'Somebody, mostly.',
    usable: 'battle',
    pick: null,
    effects: [
      { do: 'status', to: 'monsters', status: 'poison', amount: 3, perFloor: 0.5 },
      { do: 'mark', to: 'monsters', element: 'necrotic' },
    ],
    price: 25,
    weight: 2,
  },
  'sun-shard': {
    name: 'Sun Shard',
    glyph: '*',
    flavour: 'Noon, broken off at a corner.',
    usable: 'battle',
    pick: null,
    effects: [
      { do: 'status', to: 'monsters', status: 'weak', amount: 2 },
      { do: 'mark', to: 'monsters', element: 'radiant' },
    ],
    price: 25,
    weight: 2,
  },
  thunderstone: {
    name: 'Thunderstone',
    glyph: '*',
    flavour: 'It hums when the weather is about to happen.',
    usable: 'battle',
    pick: 'monster',
    effects: [{ do: 'damage', to: 'target', amount: 12, perFloor: 2.2 }],
    price: 30,
    weight: 3,
  },
  'acid-vial': {
    name: 'Acid Vial',
    glyph: '*',
    flavour: 'This is its third bottle.',
    usable: 'battle',
    pick: 'monster',
    effects: [
      { do: 'armour', to: 'target', amount: -20 },
      { do: 'status', to: 'target', status: 'brittle', amount: 4 },
    ],
    price: 20,
    weight: 2,
  },
  'sleep-powder': {
    name: 'Sleep Powder',
    glyph: '*',
    flavour: 'Throw it downwind.',
    usable: 'battle',
    pick: null,
    effects: [{ do: 'status', to: 'monsters', status: 'stunned', amount: 2 }],
    price: 35,
    weight: 2,
  },
  'smoke-pellet': {
    name: 'Smoke Pellet',
    glyph: '*',
    flavour: 'For leaving without saying goodbye.',
    usable: 'battle',
    pick: null,
    effects: [{ do: 'escape' }],
    price: 15,
    weight: 1,
  },
  'warding-charm': {
    name: 'Warding Charm',
    glyph: '&',
    flavour: 'Knotted by someone who worried about you.',
    usable: 'battle',
    pick: null,
    effects: [{ do: 'status', to: 'field', status: 'ward', amount: 8, perFloor: 1.2 }],
    price: 25,
    weight: 3,
  },
  'focus-crystal': {
    name: 'Focus Crystal',
    glyph: '&',
    flavour: 'Thoughts go in crooked and come out straight.',
    usable: 'battle',
    pick: null,
    effects: [
      { do: 'status', to: 'wizard', status: 'might', amount: 3, perFloor: 0.4 },
      { do: 'slots', to: 'wizard', amount: 2 },
    ],
    price: 20,
    weight: 2,
  },
  'phoenix-feather': {
    name: 'Phoenix Feather',
    glyph: '&',
    flavour: 'Still warm. Always still warm.',
    usable: 'map',
    pick: null,
    effects: [{ do: 'revives', amount: 1 }],
    price: 70,
    weight: 1,
  },
  'scroll-of-lore': {
    name: 'Scroll of Lore',
    glyph: '?',
    flavour: 'Marginal notes by a very short-lived naturalist.',
    usable: 'battle',
    pick: null,
    effects: [
      { do: 'learn', to: 'monsters' },
      { do: 'status', to: 'monsters', status: 'brittle', amount: 2 },
    ],
    price: 20,
    weight: 2,
  },
  'lullaby-scroll': {
    name: 'Lullaby Scroll',
    glyph: '?',
    flavour: 'Nobody has read it to the end.',
    usable: 'map',
    pick: null,
    effects: [{ do: 'lull-packs' }, { do: 'reveal-map' }],
    price: 25,
    weight: 2,
  },
};

const PLACEHOLDER: Item = {
  ...FORGOTTEN,
  usable: 'map',
  pick: null,
  effects: [],
  price: 0,
  weight: 0,
};

export function itemOf(id: string): Item {
  return lookUp(ITEMS, id, PLACEHOLDER);
}
