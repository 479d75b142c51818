import type { Content } from '../../schema/content';
import {
  add,
  atLeast,
  damage,
  encore,
  give,
  heal,
  on,
  per,
  percent,
  points,
  stamina,
  under,
  when,
} from '../../shorthand';

/** For spells, marks and swaps. */
export const SORCERY_RELICS: Content['relics'] = {
  'salamander-skin': {
    name: 'Salamander Skin',
    glyph: '[',
    flavour: 'Warm to the touch, for years afterwards.',
    rarity: 'uncommon',
    triggers: [
      when({ is: 'element', element: 'fire' }, on('cast', give('target', 'blaze', 2, 0.3))),
    ],
  },
  bellows: {
    name: 'Bellows',
    glyph: '%',
    flavour: 'A fire likes to be talked to.',
    rarity: 'uncommon',
    modifiers: [when({ is: 'giving', status: 'blaze' }, add('dose', 4))],
  },
  'ash-urn': {
    name: 'Ash Urn',
    glyph: '!',
    flavour: 'Whatever burns ends up in here, briefly.',
    rarity: 'rare',
    triggers: [
      on('attack', give('target', 'blaze', 1, 0.2), {
        do: 'spread',
        to: 'others',
        status: 'blaze',
      }),
    ],
  },
  'winter-pearl': {
    name: 'Winter Pearl',
    glyph: '*',
    flavour: 'There is a very small blizzard inside.',
    rarity: 'uncommon',
    triggers: [
      when(
        { is: 'element', element: 'ice' },
        { ...on('cast', give('field', 'ward', 3, 0.45)), once: 'round' },
      ),
    ],
  },
  'ice-pick': {
    name: 'Ice Pick',
    glyph: '/',
    flavour: 'Cold things crack.',
    rarity: 'common',
    modifiers: [when({ is: 'marked', who: 'target', element: 'ice' }, percent('damage', 55))],
  },
  'frozen-clock': {
    name: 'Frozen Clock',
    glyph: '%',
    flavour: 'It is always just before.',
    rarity: 'rare',
    triggers: [
      when(atLeast(points('target', 'frost'), 1), {
        ...on('cast', give('target', 'weak', 1)),
        once: 'round',
      }),
    ],
  },
  'plague-mask': {
    name: 'Plague Mask',
    glyph: '[',
    flavour: 'It keeps the good air out.',
    rarity: 'uncommon',
    modifiers: [when({ is: 'giving', status: 'poison' }, add('dose', 2))],
    triggers: [
      when({ is: 'element', element: 'necrotic' }, on('cast', give('target', 'poison', 2, 0.3))),
    ],
  },
  'grave-coin': {
    name: 'Grave Coin',
    glyph: '$',
    flavour: 'The ferryman gives change.',
    rarity: 'common',
    triggers: [when({ is: 'element', element: 'necrotic' }, on('kill', heal('party', 3)))],
  },
  'carrion-lamp': {
    name: 'Carrion Lamp',
    glyph: '!',
    flavour: 'It shows where things have gone soft.',
    rarity: 'common',
    modifiers: [add('spell-damage', per('ailments', 4))],
  },
  'dawn-chorus': {
    name: 'Dawn Chorus',
    glyph: '%',
    flavour: 'Three birds in a very small cage.',
    rarity: 'uncommon',
    triggers: [
      when(
        { is: 'element', element: 'radiant' },
        on('cast', stamina(12), give('hero', 'ward', 1, 0.2)),
      ),
    ],
  },
  'stained-glass': {
    name: 'Stained Glass',
    glyph: '*',
    flavour: 'The light comes through with opinions.',
    rarity: 'common',
    modifiers: [
      when({ is: 'marked', who: 'target', element: 'radiant' }, add('attack-damage', 12)),
    ],
  },
  'deep-inkwell': {
    name: 'Deep Inkwell',
    glyph: '!',
    flavour: 'It has never been seen to run dry.',
    rarity: 'rare',
    modifiers: [add('slots', 1), when({ is: 'spell-level', level: 2 }, add('spell-damage', 4))],
  },
  'archmages-cuff': {
    name: "Archmage's Cuff",
    glyph: '[',
    flavour: 'Stiff with old thunder.',
    rarity: 'uncommon',
    modifiers: [when({ is: 'spell-level', level: 3 }, percent('spell-damage', 70))],
  },
  'counting-frame': {
    name: 'Counting Frame',
    glyph: '%',
    flavour: 'Three beads to the left, and then something happens.',
    rarity: 'common',
    triggers: [{ ...on('cast', give('wizard', 'focus', 6, 1)), every: 4 }],
  },
  'stutter-stone': {
    name: 'Stutter Stone',
    glyph: '*',
    flavour: 'It says everything twice, now and then.',
    rarity: 'rare',
    triggers: [{ ...on('cast', encore('wizard')), every: 4, once: 'round' }],
  },
  'revolving-door': {
    name: 'Revolving Door',
    glyph: '%',
    flavour: 'Nobody has to wait.',
    rarity: 'rare',
    triggers: [{ ...on('swap', encore('wizard')), once: 'battle' }],
  },
  'parting-glass': {
    name: 'Parting Glass',
    glyph: '!',
    flavour: 'One for the road.',
    rarity: 'common',
    triggers: [{ ...on('leave', heal('wizard', 4, 0.6)), once: 'battle' }],
  },
  'alchemists-apron': {
    name: "Alchemist's Apron",
    glyph: '[',
    flavour: 'The stains are mostly protective by now.',
    rarity: 'uncommon',
    triggers: [{ ...on('reaction', give('field', 'ward', 3, 0.35)), once: 'round' }],
  },
  'slow-match': {
    name: 'Slow Match',
    glyph: '/',
    flavour: 'It is never quite out.',
    rarity: 'uncommon',
    triggers: [{ ...on('reaction', { do: 'mark', to: 'target', element: 'fire' }), every: 2 }],
  },
  'brimming-cup': {
    name: 'Brimming Cup',
    glyph: '!',
    flavour: 'It is only a matter of time.',
    rarity: 'common',
    triggers: [
      {
        ...on(
          'reaction',
          { do: 'slots', to: 'wizard', amount: 1, level: 3 },
          give('party', 'charged', 1),
        ),
        every: 2,
      },
    ],
  },
  'pinned-moth': {
    name: 'Pinned Moth',
    glyph: '%',
    flavour: 'To know a thing is to slow it down.',
    rarity: 'common',
    triggers: [on('check', give('target', 'weak', 2), encore('wizard'))],
  },
  'hedgehog-hat': {
    name: 'Hedgehog Hat',
    glyph: '[',
    flavour: 'Wizards swear by it. So do monsters.',
    rarity: 'common',
    triggers: [on('wizard-struck', damage('target', 4, 0.8))],
  },
  'opening-gambit': {
    name: 'Opening Gambit',
    glyph: '?',
    flavour: 'It was all worked out beforehand.',
    rarity: 'uncommon',
    modifiers: [when(under('round', 2), percent('spell-damage', 70))],
  },
};
