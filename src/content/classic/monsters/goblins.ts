import type { Content } from '../../schema/content';
import { guard, perform, strike, windUp } from '../../shorthand';

export const GOBLINS: Content['monsters'] = {
  cutpurse: {
    name: 'Goblin Cutpurse',
    plural: 'Goblin Cutpurses',
    glyph: 'g',
    flavour: 'It has already counted your money.',
    family: 'goblins',
    floors: { min: 1, max: 5 },
    hpPercent: 95,
    moves: [
      strike('picks a pocket', 'hero', 80, [{ do: 'gold', amount: -6, perFloor: -2 }]),
      strike('picks a pocket', 'hero', 80, [{ do: 'gold', amount: -6, perFloor: -2 }]),
      perform('flee', 'runs off', [{ do: 'leave' }]),
    ],
  },
  shieldbearer: {
    name: 'Goblin Shieldbearer',
    plural: 'Goblin Shieldbearers',
    glyph: 'G',
    flavour: 'Nine parts door to one part goblin.',
    family: 'goblins',
    floors: { min: 2, max: 6 },
    hpPercent: 110,
    armour: 2,
    moves: [guard('raises its shield'), strike('bashes', 'hero', 120)],
    bodyguard: true,
  },
  shaman: {
    name: 'Goblin Shaman',
    plural: 'Goblin Shamans',
    glyph: 'h',
    flavour: 'Its medicine is mostly shouting, and it works.',
    family: 'goblins',
    floors: { min: 2, max: 7 },
    hpPercent: 80,
    moves: [
      strike('hexes', 'wizard', 70),
      perform('heal', 'chants', [{ do: 'mend', to: 'others', percent: 50 }]),
    ],
    support: true,
  },
  sapper: {
    name: 'Goblin Sapper',
    plural: 'Goblin Sappers',
    glyph: 'k',
    flavour: 'It has never needed a second barrel.',
    family: 'goblins',
    floors: { min: 4, max: 8 },
    hpPercent: 105,
    moves: [
      windUp('lights the fuse'),
      windUp('hugs the barrel'),
      { ...strike('blows up', 'both', 250), spends: true },
    ],
  },
};
