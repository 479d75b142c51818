import type { Content } from '../../schema/content';
import { perform, strike, windUp } from './moves';

export const FIENDS: Content['monsters'] = {
  'war-drummer': {
    name: 'War Drummer',
    plural: 'War Drummers',
    glyph: 'd',
    flavour: 'Everything near it hits on the beat.',
    family: 'fiends',
    floors: { min: 4, max: 9 },
    hpPercent: 80,
    moves: [
      perform('boost', 'beats its drum', [
        { do: 'status', to: 'monsters', status: 'might', amount: 1, perFloor: 0.25 },
      ]),
      strike('swings a mallet', 'any', 60),
    ],
    support: true,
  },
  gargoyle: {
    name: 'Gargoyle',
    plural: 'Gargoyles',
    glyph: 'Y',
    flavour: 'Each blow reminds it that it is made of stone.',
    family: 'fiends',
    floors: { min: 5, max: 10 },
    hpPercent: 115,
    moves: [strike('rakes', 'any')],
    triggers: [{ on: 'attacked', effects: [{ do: 'armour', to: 'self', amount: 6 }] }],
  },
  hellhound: {
    name: 'Hellhound',
    plural: 'Hellhounds',
    glyph: 'D',
    flavour: 'Even dead, it is a fire risk.',
    family: 'fiends',
    floors: { min: 7, max: 11 },
    hpPercent: 95,
    moves: [windUp('draws breath'), strike('breathes fire', 'both', 130)],
    triggers: [{ on: 'death', effects: [{ do: 'damage', to: 'field', amount: 1, perFloor: 0.3 }] }],
  },
  tormentor: {
    name: 'Tormentor',
    plural: 'Tormentors',
    glyph: 'T',
    flavour: 'It finds the crack, and invites its friends.',
    family: 'fiends',
    floors: { min: 9, max: 11 },
    hpPercent: 100,
    moves: [
      perform('curse', 'lays bare', [{ do: 'status', to: 'field', status: 'brittle', amount: 3 }]),
      strike('lashes', 'weakest', 110),
      strike('lashes', 'weakest', 110),
    ],
  },
  reaver: {
    name: 'Reaver',
    plural: 'Reavers',
    glyph: 'R',
    flavour: 'It is only warming up.',
    family: 'fiends',
    floors: { min: 9, max: 11 },
    hpPercent: 125,
    moves: [strike('cleaves', 'hero', 80)],
    triggers: [
      { on: 'round-end', effects: [{ do: 'status', to: 'self', status: 'might', amount: 3 }] },
    ],
  },
};
