import type { Content } from '../schema/content';
import { damage, give, heal, on } from '../shorthand';

export const RELICS = {
  'loaded-die': {
    name: 'Loaded Die',
    glyph: '%',
    flavour: 'It has never shown a one, and it is not going to start.',
    modifiers: [{ stat: 'lowest-roll', add: 9 }],
  },
  'headsmans-axe': {
    name: "Headsman's Axe",
    glyph: ')',
    flavour: 'Made for one swing a day.',
    modifiers: [
      { stat: 'attack', add: 8 },
      { stat: 'attack-cost', add: 2 },
    ],
  },
  'feather-grip': {
    name: 'Feather Grip',
    glyph: ')',
    flavour: 'The sword forgets what it weighs.',
    modifiers: [{ stat: 'attack-cost', add: -2 }],
  },
  'armourers-awl': {
    name: "Armourer's Awl",
    glyph: ')',
    flavour: 'It knows where all the rivets are.',
    modifiers: [{ stat: 'pierce', add: 10 }],
  },
  'thunder-maul': {
    name: 'Thunder Maul',
    glyph: ')',
    flavour: 'You hear it a moment after they do.',
    triggers: [on('high-roll', give('target', 'stunned', 1))],
  },
  'ember-blade': {
    name: 'Ember Blade',
    glyph: ')',
    flavour: 'Taken from the forge too early, on purpose.',
    triggers: [on('attack', { do: 'mark', to: 'target', element: 'fire' })],
  },
  'hunters-lens': {
    name: "Hunter's Lens",
    glyph: '%',
    flavour: 'Through it, every scorch is a signpost.',
    modifiers: [{ stat: 'attack-damage', add: 8, when: { is: 'marked', who: 'target' } }],
  },
  'victors-laurel': {
    name: "Victor's Laurel",
    glyph: '%',
    flavour: 'It grows a leaf for every foe.',
    triggers: [on('kill', { do: 'stamina', amount: 3 })],
  },
  'spiked-buckler': {
    name: 'Spiked Buckler',
    glyph: '[',
    flavour: 'Hitting it is a mistake made once.',
    triggers: [on('parry', damage('target', 5, 1))],
  },
  'rime-shield': {
    name: 'Rime Shield',
    glyph: '[',
    flavour: 'Frost climbs whatever touches it.',
    modifiers: [{ stat: 'block', add: 2 }],
    triggers: [on('defend', { do: 'mark', to: 'target', element: 'ice' })],
  },
  'tower-strap': {
    name: 'Tower Strap',
    glyph: '[',
    flavour: 'The shield hangs from the shoulder, and the arm rests.',
    modifiers: [
      { stat: 'defend-cost', add: -3 },
      { stat: 'block', add: 4 },
    ],
  },
  'fencers-ribbon': {
    name: "Fencer's Ribbon",
    glyph: '%',
    flavour: 'Every parry is the first half of a sentence.',
    triggers: [on('parry', give('field', 'might', 2, 0.2))],
  },
  'prayer-beads': {
    name: 'Prayer Beads',
    glyph: '%',
    flavour: 'One bead, one breath.',
    triggers: [on('rest', give('field', 'ward', 3, 0.5))],
  },
  'grudge-stone': {
    name: 'Grudge Stone',
    glyph: '%',
    flavour: 'It is best held while thinking things over.',
    triggers: [on('rest', give('hero', 'might', 4, 0.4))],
  },
  'apprentice-chalk': {
    name: "Apprentice's Chalk",
    glyph: '/',
    flavour: 'Even the smallest spell gets to sign its name.',
    modifiers: [
      { stat: 'marking', add: 1, when: { is: 'spell-level', level: 1 } },
      { stat: 'spell-damage', add: 2, when: { is: 'spell-level', level: 1 } },
    ],
  },
  catalyst: {
    name: 'Catalyst',
    glyph: '%',
    flavour: 'It takes no part, and takes all the credit.',
    modifiers: [{ stat: 'reaction-damage', percent: 60 }],
  },
  'chain-of-sparks': {
    name: 'Chain of Sparks',
    glyph: '%',
    flavour: 'Each link is keen to tell the next.',
    triggers: [on('reaction', damage('others', 3, 0.6))],
  },
  'relay-baton': {
    name: 'Relay Baton',
    glyph: '/',
    flavour: 'Worn smooth by four different hands.',
    triggers: [on('swap', give('wizard', 'ward', 4, 0.6), give('wizard', 'might', 2))],
  },
  'storm-cloak': {
    name: 'Storm Cloak',
    glyph: '[',
    flavour: 'Nobody enters quietly in it.',
    triggers: [on('swap', damage('monsters', 2, 0.6))],
  },
  'scholars-monocle': {
    name: "Scholar's Monocle",
    glyph: '%',
    flavour: 'Few creatures survive being understood.',
    modifiers: [{ stat: 'spell-damage', add: 1 }],
    triggers: [on('check', give('target', 'stunned', 1), give('target', 'brittle', 3))],
  },
  'dowsing-rod': {
    name: 'Dowsing Rod',
    glyph: '/',
    flavour: 'It leans towards wherever you should be standing.',
    modifiers: [{ stat: 'ground-bonus', add: 50 }],
  },
  'cracked-ring': {
    name: 'Cracked Ring',
    glyph: '%',
    flavour: 'More gets out than the maker intended.',
    modifiers: [
      { stat: 'spell-damage', add: 4 },
      { stat: 'slots', add: -1 },
    ],
  },
  'echo-bell': {
    name: 'Echo Bell',
    glyph: '%',
    flavour: 'Whatever is said to one, it repeats to all.',
    triggers: [
      {
        on: 'cast',
        when: { is: 'spell-level', level: 1, not: true },
        effects: [damage('others', 1, 0.35)],
      },
    ],
  },
  'smoking-censer': {
    name: 'Smoking Censer',
    glyph: '%',
    flavour: 'Its smoke settles on old wounds.',
    modifiers: [{ stat: 'mark-damage', add: 3 }],
  },
  'leech-stone': {
    name: 'Leech Stone',
    glyph: '%',
    flavour: 'It is only warm after a fight.',
    triggers: [on('kill', heal('field', 1))],
  },
  'felt-slippers': {
    name: 'Felt Slippers',
    glyph: '[',
    flavour: 'Undignified, and completely silent.',
    modifiers: [{ stat: 'wake-chance', percent: -100 }],
  },
  'guild-seal': {
    name: 'Guild Seal',
    glyph: '%',
    flavour: 'Merchants call you cousin.',
    modifiers: [{ stat: 'price', percent: -30 }],
    triggers: [on('victory', { do: 'gold', amount: 3 })],
  },
  bandolier: {
    name: 'Bandolier',
    glyph: '[',
    flavour: 'Everything to hand, and a spare second to breathe.',
    triggers: [on('item', { do: 'stamina', amount: 6 }, give('field', 'ward', 3, 0.5))],
  },
  'pilgrims-bowl': {
    name: "Pilgrim's Bowl",
    glyph: '%',
    flavour: 'There is soup in it at the foot of every stair.',
    triggers: [on('new-floor', { do: 'mend', to: 'party', percent: 12 })],
  },
  'war-horn': {
    name: 'War Horn',
    glyph: '/',
    flavour: 'The first note takes the knees.',
    triggers: [on('battle-start', give('monsters', 'weak', 1))],
  },
} satisfies Content['relics'];
