import type { Source } from '../../ruleset';
import {
  add,
  give,
  on,
  per,
  percent,
  perform,
  stamina,
  strike,
  when,
  windUp,
} from '../../shorthand';

const floors = { min: 4, max: 6 };
const marked = { is: 'marked', who: 'self' } as const;

/** A death here is seldom the end of the matter, so the order of kills and the timing of marks decide. */
export const CRYPT: Source = {
  regions: {
    crypt: {
      act: 2,
      packs: [
        ['skeleton', 'pale-eel'],
        ['bonecaller', 'mourner'],
        ['anchorite', 'barrow-wight'],
        ['bloater', 'embalmer'],
        ['sexton', 'anchorite'],
        ['barrow-wight', 'pale-eel'],
        ['bloater', 'skeleton', 'skeleton'],
        ['sexton', 'skeleton', 'mourner'],
        ['bonecaller', 'sexton', 'mourner'],
        ['barrow-wight', 'pale-eel', 'embalmer'],
        ['anchorite', 'sexton', 'embalmer'],
        ['bonecaller', 'bloater', 'barrow-wight'],
        ['pale-eel', 'pale-eel', 'skeleton'],
        ['anchorite', 'bloater', 'mourner'],
      ],
      bosses: ['drowned-abbess'],
      hazard: [give('hero', 'tide', 2)],
    },
  },
  statuses: {
    // The chill replaces any other mark. It keeps the undying down, and it rouses an eel.
    tide: {
      name: 'tide',
      harmful: false,
      fades: true,
      stacking: 'first',
      triggers: [on('expiry', stamina(-5), { do: 'mark', to: 'monsters', element: 'ice' })],
    },
    submerged: {
      name: 'submerged',
      harmful: false,
      fades: true,
      stacking: 'larger',
      modifiers: [percent('damage-taken', -70)],
    },
  },
  monsters: {
    sexton: {
      name: 'Sexton',
      plural: 'Sextons',
      glyph: 'x',
      flavour: 'He hears a cough, and reaches for the spade.',
      family: 'undead',
      floors,
      hpPercent: 105,
      moves: [strike('swings a spade', 'hero', 85)],
      modifiers: [add('blow-damage', per('ailments', 7))],
    },
    embalmer: {
      name: 'Embalmer',
      plural: 'Embalmers',
      glyph: 'e',
      flavour: 'She did herself first, for the practice.',
      family: 'undead',
      floors,
      hpPercent: 75,
      moves: [
        perform('boost', 'embalms', [give('others', 'undying', 1)]),
        strike('stitches', 'wizard', 80),
        strike('stitches', 'wizard', 80),
      ],
      support: true,
    },
    bloater: {
      name: 'Bloater',
      plural: 'Bloaters',
      glyph: 'O',
      flavour: 'Its friends stand closer than they should.',
      family: 'drowned',
      floors,
      hpPercent: 135,
      moves: [strike('lurches', 'any', 100)],
      triggers: [on('arrival', give('self', 'spores', 4, 1.5))],
    },
    'pale-eel': {
      name: 'Pale Eel',
      plural: 'Pale Eels',
      glyph: 'S',
      flavour: 'Magic gets under its skin, and comes out at the teeth.',
      family: 'drowned',
      floors,
      hpPercent: 100,
      moves: [strike('jolts', 'any', 80)],
      modifiers: [when(marked, percent('blow-damage', 100))],
    },
    anchorite: {
      name: 'Anchorite',
      plural: 'Anchorites',
      glyph: 'A',
      flavour: 'He took the word literally.',
      family: 'drowned',
      floors,
      hpPercent: 90,
      moves: [
        { ...windUp('sinks'), effects: [give('self', 'submerged', 2)] },
        strike('hurls his anchor', 'hero', 220),
      ],
    },
    mourner: {
      name: 'Mourner',
      plural: 'Mourners',
      glyph: 'm',
      flavour: 'She is paid by the funeral.',
      family: 'drowned',
      floors,
      hpPercent: 90,
      moves: [strike('keens', 'both', 40)],
      triggers: [on('ally-death', give('field', 'weak', 2))],
      support: true,
    },
    // She tests marks: there are too few slots to waste one just before she washes, or on a reaction.
    'drowned-abbess': {
      name: 'Drowned Abbess',
      plural: 'Drowned Abbesses',
      glyph: 'M',
      flavour: 'She did not stop the service for the flood, and will not for you.',
      family: 'drowned',
      floors: null,
      hpPercent: 350,
      moves: [
        strike('swings a censer', 'both', 60),
        strike('lays on hands', 'wizard', 75),
        windUp('calls the water'),
        strike('holds you under', 'hero', 220),
        perform('heal', 'washes', [{ do: 'cleanse', to: 'self' }]),
      ],
      modifiers: [when({ ...marked, not: true }, percent('damage-taken', -40))],
      boss: true,
      phases: [
        {
          belowPercent: 45,
          cry: 'is washed to the bone',
          family: 'undead',
          effects: [
            { do: 'cleanse', to: 'self' },
            { do: 'summon', kind: 'bone-servant' },
            // The tide marks her even for a party that has spent every slot.
            give('hero', 'tide', 3),
          ],
          moves: [
            strike('tolls her bell', 'both', 65),
            windUp('calls the water'),
            strike('holds you under', 'hero', 230),
            strike('lays on hands', 'wizard', 80),
          ],
        },
      ],
    },
  },
};
