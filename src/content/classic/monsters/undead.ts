import type { Content } from '../../schema/content';
import { perform, strike } from './moves';

export const UNDEAD: Content['monsters'] = {
  skeleton: {
    name: 'Skeleton',
    plural: 'Skeletons',
    glyph: 'z',
    flavour: 'It has been killed before, and did not care for it.',
    family: 'undead',
    floors: { min: 2, max: 6 },
    hpPercent: 80,
    moves: [strike('hacks', 'any')],
    triggers: [
      { on: 'arrival', effects: [{ do: 'status', to: 'self', status: 'undying', amount: 1 }] },
    ],
  },
  'barrow-wight': {
    name: 'Barrow Wight',
    plural: 'Barrow Wights',
    glyph: 'W',
    flavour: 'Its touch feels like the end of a long day.',
    family: 'undead',
    floors: { min: 5, max: 9 },
    hpPercent: 105,
    moves: [strike('clutches', 'hero', 100, [{ do: 'stamina', amount: -3 }])],
  },
  bonecaller: {
    name: 'Bonecaller',
    plural: 'Bonecallers',
    glyph: 'N',
    flavour: 'It never comes alone for long.',
    family: 'undead',
    floors: { min: 6, max: 11 },
    hpPercent: 90,
    moves: [
      perform('summon', 'calls up the dead', [{ do: 'summon', kind: 'bone-servant' }]),
      strike('hurls a rib', 'wizard', 90),
    ],
  },
  vampire: {
    name: 'Vampire',
    plural: 'Vampires',
    glyph: 'V',
    flavour: 'It would like to have you for dinner.',
    family: 'undead',
    floors: { min: 8, max: 11 },
    hpPercent: 110,
    moves: [strike('drinks', 'weakest', 130, [{ do: 'mend', to: 'self', percent: 30 }])],
  },
  'bone-servant': {
    name: 'Bone Servant',
    plural: 'Bone Servants',
    glyph: 'z',
    flavour: 'Assembled in a hurry.',
    family: 'undead',
    floors: null,
    hpPercent: 40,
    moves: [strike('claws', 'hero', 75)],
    bodyguard: true,
  },
};
