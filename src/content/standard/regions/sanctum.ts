import { BOSSES } from '../../classic/monsters/bosses';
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
const servant: Effect = { do: 'summon', kind: 'bone-servant' };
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
      hazard: [give('monsters', 'might', 2), give('hero', 'threadbare', 1)],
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
    // His servants split the party's fire, and his second great blow mends him if it wounds.
    'hollow-king': {
      ...BOSSES['hollow-king'],
      hpPercent: 300,
      moves: [
        windUp('rises from his throne'),
        strike('passes sentence', 'hero', 220),
        strike('holds court', 'both', 55),
        strike('points his sceptre', 'hero', 90),
      ],
      triggers: [on('arrival', servant)],
      phases: [
        {
          belowPercent: 66,
          cry: 'casts off his robe',
          effects: [{ do: 'cleanse', to: 'self' }],
          moves: [
            strike('unleashes the dark', 'both', 60),
            windUp('folds into shadow'),
            strike('reaches for a heart', 'hero', 210, [{ do: 'mend', to: 'self', percent: 4 }]),
          ],
        },
        {
          belowPercent: 33,
          cry: 'breaks his crown',
          effects: [{ do: 'cleanse', to: 'self' }, servant],
          moves: [
            strike('howls', 'both', 65),
            windUp('speaks your names'),
            strike('falls upon you', 'hero', 220),
          ],
        },
      ],
    },
    'brass-moon': {
      name: 'Brass Moon',
      plural: 'Brass Moons',
      glyph: 'o',
      flavour: 'Not to scale, but heavy enough.',
      family: 'planets',
      floors: null,
      hpPercent: 30,
      moves: [windUp('waxes'), { ...strike('sets', 'hero', 120), spends: true }],
    },
    // The party has to split its fire well: the moons first, and no more on each than it takes.
    'black-orrery': {
      name: 'Black Orrery',
      plural: 'Black Orreries',
      glyph: 'O',
      flavour: 'It was built to follow the heavens. Lately they follow it.',
      family: 'constructs',
      floors: null,
      hpPercent: 290,
      armour: 1,
      moves: [
        windUp('grinds into line'),
        strike('brings noon down', 'hero', 180),
        strike('tips the poles', 'both', 50),
        strike('swings an arm', 'hero', 90),
      ],
      triggers: [on('arrival', moon)],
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
            perform('wind-up', 'draws the dark in', [moon]),
            strike('brings midnight down', 'hero', 190),
          ],
        },
        {
          belowPercent: 30,
          cry: 'slips its axle',
          family: 'stars',
          effects: [{ do: 'cleanse', to: 'self' }, give('self', 'whirling', 1)],
          moves: [
            strike('throws gears', 'both', 60),
            windUp('tilts'),
            strike('rolls off true', 'hero', 230),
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
      hpPercent: 390,
      moves: [
        windUp('takes a step'),
        strike('catches up', 'hero', 220),
        strike('taps a shoulder', 'hero', 90),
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
            strike('noses about', 'both', 70),
            windUp('picks a straggler'),
            strike('runs it down', 'hero', 210),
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
            strike('treads', 'hero', 140),
            windUp('fills the room'),
            strike('arrives', 'both', 200),
          ],
        },
      ],
    },
  },
};
