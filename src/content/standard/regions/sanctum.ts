import type { Source } from '../../ruleset';
import {
  add,
  atLeast,
  clear,
  give,
  on,
  per,
  percent,
  perform,
  strike,
  when,
  windUp,
} from '../../shorthand';
import type { Effect } from '../../vocabulary/effects';

const nature = { harmful: false, fades: false, stacking: 'first' } as const;
const moon: Effect = { do: 'summon', kind: 'brass-moon' };
const resent = give('self', 'grudge', 6);

/** The last floor. Its guards are drawn from all over the depths, and the whole party meets its boss. */
export const SANCTUM: Source = {
  regions: {
    sanctum: {
      act: 4,
      packs: [
        ['shade', 'penitent', 'sleet-wolf'],
        ['red-censor', 'rime-leech', 'ice-sleeper'],
        ['reaver', 'bonecaller', 'warding-idol'],
        ['juggernaut', 'tormentor', 'banshee'],
        ['vampire', 'echo', 'warding-idol'],
        ['oak-lectern', 'mirror-golem', 'false-martyr'],
        ['pit-gaoler', 'hoar-widow', 'reaver'],
        ['pit-glutton', 'hellhound', 'erratum'],
      ],
      bosses: ['hollow-king', 'black-orrery', 'slow-follower'],
      hazard: [give('monsters', 'might', 3), give('hero', 'threadbare', 1)],
    },
  },
  statuses: {
    // The last battle is long, and ward that piled up through it would stop every great blow.
    threadbare: { ...nature, name: 'threadbare', triggers: [on('tick', clear('party', 'ward'))] },
    whirling: {
      ...nature,
      name: 'whirling',
      triggers: [on('round-end', give('self', 'might', 2))],
    },
    counting: {
      ...nature,
      name: 'counting',
      triggers: [
        on('attacked', resent),
        when({ is: 'spell-level', level: 1, not: true }, on('spelled', resent)),
      ],
    },
    grudge: {
      ...nature,
      name: 'grudge',
      stacking: 'sum',
      modifiers: [{ stat: 'blow-damage', perPoint: 1 }],
      triggers: [on('round-end', clear('self', 'grudge'))],
    },
    scenting: { ...nature, name: 'scenting', modifiers: [add('blow-damage', per('harm', 0.3))] },
    looming: { ...nature, name: 'looming', modifiers: [percent('damage-taken', 25)] },
  },
  monsters: {
    'brass-moon': {
      name: 'Brass Moon',
      plural: 'Brass Moons',
      glyph: 'o',
      flavour: 'Not to scale, but heavy enough.',
      family: 'planets',
      floors: null,
      hpPercent: 55,
      moves: [
        windUp('waxes'),
        windUp('hangs full'),
        { ...strike('sets', 'hero', 180), spends: true },
      ],
    },
    // The party has to split its fire well: the moons first, and no more on each than it takes.
    'black-orrery': {
      name: 'Black Orrery',
      plural: 'Black Orreries',
      glyph: 'O',
      flavour: 'It was built to follow the heavens. Lately they follow it.',
      family: 'constructs',
      floors: null,
      hpPercent: 390,
      armour: 1,
      moves: [
        perform('summon', 'raises a moon', [moon]),
        strike('swings an arm', 'wizard', 115),
        windUp('grinds into line'),
        strike('brings noon down', 'hero', 230),
      ],
      modifiers: [when(atLeast('monsters', 2), percent('damage-taken', -50))],
      boss: true,
      phases: [
        {
          belowPercent: 66,
          cry: 'turns to its night side',
          family: 'planets',
          effects: [{ do: 'cleanse', to: 'self' }, moon, moon],
          moves: [
            strike('drags the tide', 'both', 50),
            strike('swings an arm', 'hero', 125),
            perform('summon', 'raises a moon', [moon]),
          ],
        },
        {
          belowPercent: 30,
          cry: 'slips its axle',
          family: 'stars',
          effects: [{ do: 'cleanse', to: 'self' }, give('self', 'whirling', 1)],
          moves: [
            strike('throws gears', 'both', 50),
            windUp('tilts'),
            strike('rolls off true', 'hero', 210),
          ],
        },
      ],
    },
    // It punishes hits made as it strikes, then wounds left open, and last a party with nothing saved.
    'slow-follower': {
      name: 'Slow Follower',
      plural: 'Slow Followers',
      glyph: 'F',
      flavour: 'It has been one floor behind you the whole way, and you have run out of floors.',
      family: 'strangers',
      floors: null,
      hpPercent: 555,
      moves: [
        strike('taps a shoulder', 'hero', 85),
        windUp('takes a step'),
        strike('catches up', 'hero', 195),
        perform('curse', 'breathes close', [give('wizard', 'silenced', 2)]),
      ],
      triggers: [on('arrival', give('self', 'counting', 1))],
      boss: true,
      phases: [
        {
          belowPercent: 66,
          cry: 'drops to all fours',
          family: 'beasts',
          effects: [
            clear('self', 'counting'),
            { do: 'cleanse', to: 'self' },
            give('self', 'scenting', 1),
          ],
          moves: [
            strike('noses about', 'both', 45),
            windUp('picks a straggler'),
            strike('runs it down', 'weakest', 160),
          ],
        },
        {
          belowPercent: 36,
          cry: 'stands up, and goes on standing up',
          family: 'strangers',
          effects: [
            clear('self', 'scenting'),
            { do: 'cleanse', to: 'self' },
            give('self', 'looming', 1),
          ],
          moves: [
            strike('treads', 'hero', 160),
            windUp('fills the door'),
            windUp('fills the room'),
            strike('arrives', 'both', 200),
          ],
        },
      ],
    },
  },
};
