import type { Content } from '../../schema/content';
import { give, on, perform, strike, windUp } from '../../shorthand';

export const BEASTS: Content['monsters'] = {
  jackal: {
    name: 'Jackal',
    plural: 'Jackals',
    glyph: 'j',
    flavour: 'It takes a death in the family personally.',
    family: 'beasts',
    floors: { min: 1, max: 4 },
    hpPercent: 85,
    moves: [strike('snaps', 'weakest', 80)],
    triggers: [on('ally-death', give('self', 'might', 2, 0.4))],
  },
  tusker: {
    name: 'Tusker',
    plural: 'Tuskers',
    glyph: 't',
    flavour: 'It has one idea, and takes a run at it.',
    family: 'beasts',
    floors: { min: 1, max: 5 },
    hpPercent: 140,
    moves: [windUp('paws the ground'), strike('charges', 'hero', 300)],
    staggerPercent: 50,
  },
  'cave-bear': {
    name: 'Cave Bear',
    plural: 'Cave Bears',
    glyph: 'B',
    flavour: 'Mild, until it is half dead.',
    family: 'beasts',
    floors: { min: 5, max: 9 },
    hpPercent: 150,
    moves: [strike('cuffs', 'hero', 70)],
    phases: [
      { belowPercent: 50, cry: 'roars in pain', effects: [], moves: [strike('mauls', 'any', 210)] },
    ],
  },
  basilisk: {
    name: 'Basilisk',
    plural: 'Basilisks',
    glyph: 'K',
    flavour: 'The statues around it all look surprised.',
    family: 'beasts',
    floors: { min: 7, max: 11 },
    hpPercent: 115,
    moves: [
      perform('curse', 'stares', [give('wizard', 'doom', 3)]),
      strike('bites', 'hero', 130),
      strike('bites', 'hero', 130),
    ],
  },
};
