import type { Source } from '../../ruleset';
import {
  add,
  below,
  clear,
  damage,
  give,
  on,
  per,
  percent,
  perform,
  strike,
  when,
  windUp,
} from '../../shorthand';

const floors = { min: 7, max: 10 };
const nature = { harmful: false, fades: false, stacking: 'first' } as const;
const THAW_PERCENT = 55;

/** Everything here starts in a crust of ice, which wastes half of the first hit. The great blows come slowly. */
export const GLACIER: Source = {
  themes: {
    glacier: {
      name: 'The Buried Glacier',
      flavour: 'It moves a yard a year, and has never had to go round anything.',
      rooms: ['cavern', 'round', 'round'],
      area: 520,
      passage: [3, 6],
      doorPercent: 0,
      loops: 3,
      chasms: 2,
      collapses: 1,
      symmetric: false,
      patches: [
        { cell: '~', form: 'pool', count: 5, size: 30 },
        { cell: '_', form: 'mosaic', count: 1, size: 5 },
      ],
    },
  },
  regions: {
    glacier: {
      act: 3,
      packs: [
        ['juggernaut', 'hoar-widow'],
        ['mould-hulk', 'snow-mason'],
        ['basilisk', 'sleet-wolf'],
        ['ice-sleeper', 'rime-leech'],
        ['mirror-golem', 'hanging-icicle'],
        // The widow spoils the block that the great blow calls for.
        ['juggernaut', 'hoar-widow', 'hanging-icicle'],
        ['basilisk', 'hoar-widow', 'sleet-wolf'],
        // The mason turns the sword away from those whom spells serve badly.
        ['mirror-golem', 'rime-leech', 'snow-mason'],
        ['mould-hulk', 'sleet-wolf', 'snow-mason'],
        // The sweep or the icicle that would settle the others wakes the sleeper.
        ['ice-sleeper', 'sleet-wolf', 'sleet-wolf'],
        ['ice-sleeper', 'hanging-icicle', 'mirror-golem'],
        ['ice-sleeper', 'hoar-widow', 'snow-mason'],
        // Two of these drive the wizard off the field, one after the other.
        ['basilisk', 'rime-leech', 'hanging-icicle'],
        ['juggernaut', 'rime-leech', 'sleet-wolf'],
        ['calving-berg', 'rime-leech'],
        ['calving-berg', 'hoar-widow'],
        ['calving-berg', 'sleet-wolf'],
      ],
      bosses: ['frozen-mammoth'],
      hazard: [give('monsters', 'glazed', 1)],
    },
  },
  statuses: {
    numb: {
      name: 'numb',
      harmful: true,
      fades: true,
      stacking: 'larger',
      modifiers: [percent('block', -40)],
    },
    frostbite: {
      name: 'frostbite',
      harmful: true,
      fades: false,
      stacking: 'sum',
      triggers: [on('tick', damage('self', { perPoint: 1 }))],
    },
    glazed: {
      ...nature,
      name: 'glazed',
      modifiers: [percent('damage-taken', -50)],
      triggers: [on('attacked', clear('self', 'glazed')), on('spelled', clear('self', 'glazed'))],
    },
    shaggy: { ...nature, name: 'shaggy', modifiers: [add('damage-taken', -4)] },
  },
  monsters: {
    'ice-sleeper': {
      name: 'Ice Sleeper',
      plural: 'Ice Sleepers',
      glyph: 'Y',
      flavour: 'It lay down for a moment, before there was a glacier.',
      family: 'frostborn',
      floors,
      hpPercent: 120,
      moves: [strike('rolls over', 'hero', 65)],
      phases: [
        {
          belowPercent: 100,
          cry: 'wakes up badly',
          effects: [],
          moves: [strike('lashes out', 'hero', 170), strike('stamps', 'both', 90)],
        },
      ],
    },
    'hoar-widow': {
      name: 'Hoar Widow',
      plural: 'Hoar Widows',
      glyph: 'W',
      flavour: 'She only wants to hold your hand until it stops hurting.',
      family: 'frostborn',
      floors,
      hpPercent: 90,
      moves: [
        strike('takes a hand', 'hero', 90, [give('target', 'numb', 3)]),
        strike('sighs', 'wizard', 130),
      ],
    },
    'hanging-icicle': {
      name: 'Hanging Icicle',
      plural: 'Hanging Icicles',
      glyph: 'v',
      flavour: 'It is going to land on somebody, and does not mind whom.',
      family: 'frostborn',
      floors,
      hpPercent: 65,
      moves: [windUp('cracks'), { ...strike('falls', 'both', 150), spends: true }],
      triggers: [on('death', damage('others', 2, 1))],
      support: true,
    },
    'sleet-wolf': {
      name: 'Sleet Wolf',
      plural: 'Sleet Wolves',
      glyph: 'f',
      flavour: 'It is exactly as brave as its company.',
      family: 'frostborn',
      floors,
      hpPercent: 85,
      moves: [strike('harries', 'any', 35)],
      modifiers: [add('blow-damage', per('monsters', 4))],
    },
    'snow-mason': {
      name: 'Snow Mason',
      plural: 'Snow Masons',
      glyph: 'n',
      flavour: 'It builds on anything that stands still, friends included.',
      family: 'frostborn',
      floors,
      hpPercent: 80,
      moves: [
        perform('boost', 'packs on snow', [{ do: 'armour', to: 'others', amount: 7 }]),
        strike('lobs a brick', 'any', 125),
      ],
      support: true,
    },
    'rime-leech': {
      name: 'Rime Leech',
      plural: 'Rime Leeches',
      glyph: 'c',
      flavour: 'It leaves the blood and takes the warmth.',
      family: 'frostborn',
      floors,
      hpPercent: 90,
      moves: [strike('latches on', 'wizard', 80, [give('target', 'frostbite', 2)])],
    },
    // Its ice wastes the first hit of a round, so it wants many. Its coat blunts each, so it wants few.
    'frozen-mammoth': {
      name: 'Frozen Mammoth',
      plural: 'Frozen Mammoths',
      glyph: 'M',
      flavour: 'It was halfway through a charge when the cold came, and means to finish.',
      family: 'frostborn',
      floors: null,
      hpPercent: 360,
      moves: [
        strike('breathes frost', 'hero', 140, [give('target', 'frostbite', 3)]),
        strike('swings its tusks', 'hero', 170),
        strike('sheds ice', 'both', 60),
        windUp('lowers its head'),
        strike('gores', 'hero', 260),
      ],
      triggers: [
        on('arrival', give('self', 'glazed', 1)),
        when(
          { ...below('self', THAW_PERCENT), not: true },
          on('round-end', give('self', 'glazed', 1)),
        ),
      ],
      staggerPercent: 22,
      boss: true,
      phases: [
        {
          belowPercent: THAW_PERCENT,
          cry: 'steps out of the ice',
          family: 'beasts',
          effects: [clear('self', 'glazed'), give('self', 'shaggy', 1)],
          moves: [
            strike('swings its trunk', 'hero', 200),
            windUp('trumpets'),
            strike('stampedes', 'both', 180),
          ],
        },
      ],
    },
  },
};
