import type { Content } from '../../schema/content';
import { damage, give, guard, on, perform, strike, windUp } from '../../shorthand';

export const CONSTRUCTS: Content['monsters'] = {
  'clockwork-sentry': {
    name: 'Clockwork Sentry',
    plural: 'Clockwork Sentries',
    glyph: 'C',
    flavour: 'Still guarding a door that fell down long ago.',
    family: 'constructs',
    floors: { min: 3, max: 7 },
    hpPercent: 80,
    armour: 12,
    moves: [strike('jabs', 'hero', 110), strike('jabs', 'hero', 110), guard('locks its plates')],
  },
  'warding-idol': {
    name: 'Warding Idol',
    plural: 'Warding Idols',
    glyph: 'I',
    flavour: 'It has no arms, only opinions about who should be hurt.',
    family: 'constructs',
    floors: { min: 5, max: 10 },
    hpPercent: 75,
    armour: 3,
    moves: [
      perform('boost', 'glows', [give('others', 'ward', 3, 0.9)]),
      strike('glares', 'wizard', 80),
    ],
    support: true,
  },
  'mirror-golem': {
    name: 'Mirror Golem',
    plural: 'Mirror Golems',
    glyph: 'M',
    flavour: 'Your spells look good on it.',
    family: 'constructs',
    floors: { min: 6, max: 10 },
    hpPercent: 105,
    moves: [strike('slams', 'hero')],
    triggers: [on('spelled', damage('target', 1, 0.6))],
  },
  juggernaut: {
    name: 'Juggernaut',
    plural: 'Juggernauts',
    glyph: 'U',
    flavour: 'Slow to start, and it has no way of stopping.',
    family: 'constructs',
    floors: { min: 8, max: 11 },
    hpPercent: 150,
    armour: 8,
    moves: [windUp('builds up steam'), windUp('shudders'), strike('rolls forward', 'hero', 430)],
  },
};
