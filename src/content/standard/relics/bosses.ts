import type { Content } from '../../schema/content';
import { add, encore, give, heal, on, percent, stamina, under, when } from '../../shorthand';

/** Each bends a rule, and has a price. */
export const BOSS_RELICS: Content['relics'] = {
  'twinned-tongue': {
    name: 'Twinned Tongue',
    glyph: '%',
    flavour: 'Two spells to a breath, and no breath left for shields.',
    rarity: 'boss',
    triggers: [{ ...on('round-start', encore('wizard')), once: 'battle' }],
    modifiers: [percent('block', -20)],
  },
  'ogres-yoke': {
    name: "Ogre's Yoke",
    glyph: '[',
    flavour: 'It pulls you along with it.',
    rarity: 'boss',
    modifiers: [percent('attack-damage', 45), add('attack-cost', 2), add('technique-cost', 2)],
  },
  'glass-crown': {
    name: 'Glass Crown',
    glyph: '[',
    flavour: 'Everything is clearer, and more breakable.',
    rarity: 'boss',
    modifiers: [percent('damage', 40), percent('blow-damage-taken', 20)],
  },
  'vow-of-thrift': {
    name: 'Vow of Thrift',
    glyph: '%',
    flavour: 'Own nothing that can be used up.',
    rarity: 'boss',
    triggers: [on('victory', { do: 'mend', to: 'party', percent: 12 })],
    prevents: ['items'],
  },
  'iron-anchor': {
    name: 'Iron Anchor',
    glyph: '%',
    flavour: 'Nobody is going anywhere.',
    rarity: 'boss',
    modifiers: [percent('spell-damage', 100), add('slots', 1)],
    prevents: ['leaving'],
  },
  'bottomless-flask': {
    name: 'Bottomless Flask',
    glyph: '!',
    flavour: 'It is always full, of you.',
    rarity: 'boss',
    triggers: [
      on('round-start', stamina(6)),
      on('taken', { do: 'grow', stat: 'health', amount: -8 }),
    ],
  },
  'vampires-ring': {
    name: "Vampire's Ring",
    glyph: '%',
    flavour: 'It feeds you, and will not have you eat elsewhere.',
    rarity: 'boss',
    triggers: [on('kill', heal('hero', 3, 0.2))],
    modifiers: [percent('healing', -40)],
  },
  'storm-in-a-jar': {
    name: 'Storm in a Jar',
    glyph: '!',
    flavour: 'All the weather, and none of the patience.',
    rarity: 'boss',
    modifiers: [percent('reaction-damage', 130), add('marking', 1), add('slots', -1)],
  },
  'burnt-shield': {
    name: 'Burnt Shield',
    glyph: '[',
    flavour: 'Well, that settles that.',
    rarity: 'boss',
    triggers: [on('attack', give('field', 'ward', 2, 0.55))],
    prevents: ['defending'],
  },
  'stone-sleep': {
    name: 'Stone Sleep',
    glyph: '*',
    flavour: 'Slow to wake, and slow to chip.',
    rarity: 'boss',
    modifiers: [add('blow-damage-taken', -5), when(under('round', 2), percent('damage', -25))],
  },
};
