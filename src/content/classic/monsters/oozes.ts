import type { Content } from '../../schema/content';
import { strike } from './moves';

export const OOZES: Content['monsters'] = {
  puffball: {
    name: 'Puffball',
    plural: 'Puffballs',
    glyph: 'p',
    flavour: 'It would love to be popped.',
    family: 'oozes',
    floors: { min: 1, max: 4 },
    hpPercent: 60,
    moves: [strike('bumps', 'any', 70)],
    triggers: [
      { on: 'death', effects: [{ do: 'status', to: 'field', status: 'poison', amount: 2 }] },
    ],
  },
  'splitting-slime': {
    name: 'Splitting Slime',
    plural: 'Splitting Slimes',
    glyph: 'J',
    flavour: 'Cutting it in half only doubles the problem.',
    family: 'oozes',
    floors: { min: 3, max: 7 },
    hpPercent: 90,
    moves: [strike('slaps', 'any', 90)],
    triggers: [
      {
        on: 'death',
        effects: [
          { do: 'summon', kind: 'slimelet' },
          { do: 'summon', kind: 'slimelet' },
        ],
      },
    ],
  },
  'caustic-jelly': {
    name: 'Caustic Jelly',
    plural: 'Caustic Jellies',
    glyph: 'c',
    flavour: 'Several swords are dissolving in it.',
    family: 'oozes',
    floors: { min: 4, max: 8 },
    hpPercent: 100,
    moves: [strike('oozes over', 'any', 90)],
    triggers: [
      { on: 'attacked', effects: [{ do: 'damage', to: 'target', amount: 2, perFloor: 0.6 }] },
    ],
  },
  'mould-hulk': {
    name: 'Mould Hulk',
    plural: 'Mould Hulks',
    glyph: 'H',
    flavour: 'It grows back while you watch.',
    family: 'oozes',
    floors: { min: 7, max: 11 },
    hpPercent: 135,
    moves: [strike('smothers', 'hero', 110)],
    triggers: [
      { on: 'round-end', effects: [{ do: 'heal', to: 'self', amount: 3, perFloor: 0.5 }] },
    ],
  },
  slimelet: {
    name: 'Slimelet',
    plural: 'Slimelets',
    glyph: 'j',
    flavour: 'Half the slime, all of the attitude.',
    family: 'oozes',
    floors: null,
    hpPercent: 30,
    moves: [strike('splats', 'any', 35)],
  },
};
