import type { Content } from '../../schema/content';
import { give, strike } from '../../shorthand';

export const VERMIN: Content['monsters'] = {
  'plague-rat': {
    name: 'Plague Rat',
    plural: 'Plague Rats',
    glyph: 'r',
    flavour: 'Small teeth, long consequences.',
    family: 'vermin',
    floors: { min: 1, max: 3 },
    hpPercent: 75,
    moves: [strike('bites', 'any', 60, [give('target', 'poison', 2)])],
  },
  'cave-bat': {
    name: 'Cave Bat',
    plural: 'Cave Bats',
    glyph: 'b',
    flavour: 'It is never where the sword is.',
    family: 'vermin',
    floors: { min: 1, max: 3 },
    hpPercent: 65,
    moves: [strike('swoops', 'wizard', 70)],
    modifiers: [{ stat: 'attack-damage-taken', percent: -60 }],
  },
  'web-spinner': {
    name: 'Web Spinner',
    plural: 'Web Spinners',
    glyph: 's',
    flavour: 'It prefers its wizards to stay put.',
    family: 'vermin',
    floors: { min: 3, max: 6 },
    hpPercent: 90,
    moves: [
      strike('casts a web', 'wizard', 50, [give('target', 'snared', 3)]),
      strike('sinks its fangs', 'wizard', 170),
    ],
  },
  'spell-moth': {
    name: 'Spell Moth',
    plural: 'Spell Moths',
    glyph: 'm',
    flavour: 'It eats the words out of your mouth.',
    family: 'vermin',
    floors: { min: 5, max: 9 },
    hpPercent: 80,
    moves: [strike('feeds', 'wizard', 80, [{ do: 'slots', to: 'target', amount: -2 }])],
  },
  spiderling: {
    name: 'Spiderling',
    plural: 'Spiderlings',
    glyph: 's',
    flavour: 'One of several thousand favourites.',
    family: 'vermin',
    floors: null,
    hpPercent: 45,
    moves: [strike('nips', 'any', 55)],
  },
};
