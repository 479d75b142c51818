import type { Content } from '../../schema/content';
import { give, on, strike } from '../../shorthand';

export const SPIRITS: Content['monsters'] = {
  wisp: {
    name: 'Wisp',
    plural: 'Wisps',
    glyph: 'w',
    flavour: 'More spell than creature.',
    family: 'spirits',
    floors: { min: 2, max: 6 },
    hpPercent: 65,
    moves: [strike('sparks', 'wizard')],
    modifiers: [{ stat: 'spell-damage-taken', percent: -70 }],
  },
  shade: {
    name: 'Shade',
    plural: 'Shades',
    glyph: 'S',
    flavour: "It leaves your arms feeling like somebody else's.",
    family: 'spirits',
    floors: { min: 4, max: 8 },
    hpPercent: 90,
    moves: [strike('chills', 'hero', 90, [give('target', 'weak', 2)])],
    modifiers: [{ stat: 'attack-damage-taken', percent: -25 }],
  },
  banshee: {
    name: 'Banshee',
    plural: 'Banshees',
    glyph: 'A',
    flavour: 'Nobody can get a word in.',
    family: 'spirits',
    floors: { min: 6, max: 11 },
    hpPercent: 90,
    moves: [
      strike('shrieks', 'wizard', 70, [give('target', 'silenced', 3)]),
      strike('wails', 'both', 80),
    ],
  },
  echo: {
    name: 'Echo',
    plural: 'Echoes',
    glyph: 'E',
    flavour: 'Whatever you say to it, it says back louder.',
    family: 'spirits',
    floors: { min: 8, max: 11 },
    hpPercent: 110,
    moves: [strike('answers', 'wizard', 80)],
    triggers: [on('spelled', give('self', 'might', 5))],
  },
};
