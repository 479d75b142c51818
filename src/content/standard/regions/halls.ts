import type { Source } from '../../ruleset';
import { below, give, guard, percent, perform, strike, when, windUp } from '../../shorthand';

const floors = { min: 1, max: 3 };

/** Goblins squat here, and the furniture objects. Each pack asks who has to go first, and who can wait. */
export const HALLS: Source = {
  regions: {
    halls: {
      act: 1,
      packs: [
        ['cutpurse'],
        ['hungry-chest'],
        ['walking-candle'],
        ['bully'],
        ['shieldbearer', 'shaman'],
        ['shieldbearer', 'cutpurse'],
        ['creeping-rug', 'cutpurse'],
        ['hungry-chest', 'creeping-rug'],
        ['hungry-chest', 'busy-broom'],
        ['bully', 'walking-candle'],
        ['sapper', 'creeping-rug'],
        ['walking-candle', 'lookout'],
        ['shieldbearer', 'sapper', 'shaman'],
        ['bully', 'shieldbearer', 'lookout'],
        ['hungry-chest', 'creeping-rug', 'busy-broom'],
        ['bully', 'walking-candle', 'cutpurse'],
        ['longcase-clock', 'creeping-rug'],
        ['longcase-clock', 'busy-broom'],
        ['longcase-clock', 'shieldbearer'],
      ],
      bosses: ['goblin-baron'],
      // The monsters start behind the tables, which makes the first round a cheap one to check in.
      hazard: [give('monsters', 'covered', 1)],
    },
  },
  statuses: {
    covered: {
      name: 'covered',
      harmful: false,
      fades: true,
      stacking: 'larger',
      modifiers: [percent('spell-damage-taken', -50)],
    },
    tripped: {
      name: 'tripped',
      harmful: true,
      fades: true,
      stacking: 'larger',
      modifiers: [percent('block', -50)],
    },
    // It is the chest's own doing, so no cleansing ends it.
    agape: {
      name: 'agape',
      harmful: false,
      fades: true,
      stacking: 'larger',
      modifiers: [percent('damage-taken', 50)],
    },
  },
  monsters: {
    bully: {
      name: 'Goblin Bully',
      plural: 'Goblin Bullies',
      glyph: 'u',
      flavour: 'It likes a fair fight, and will watch one until somebody is down.',
      family: 'goblins',
      floors,
      hpPercent: 100,
      moves: [strike('kicks', 'weakest', 70)],
      modifiers: [when(below('target', 50), percent('blow-damage', 100))],
    },
    lookout: {
      name: 'Goblin Lookout',
      plural: 'Goblin Lookouts',
      glyph: 'l',
      flavour: 'It has a big brother, and will tell you so.',
      family: 'goblins',
      floors,
      hpPercent: 70,
      moves: [
        strike('throws a stone', 'any', 60),
        perform('summon', 'fetches help', [{ do: 'summon', kind: 'bully' }, { do: 'leave' }]),
      ],
      support: true,
    },
    'hungry-chest': {
      name: 'Hungry Chest',
      plural: 'Hungry Chests',
      glyph: 'c',
      flavour: 'It holds the boots of everyone who has looked inside.',
      family: 'furniture',
      floors,
      hpPercent: 125,
      moves: [
        { ...guard('clamps its lid'), effects: [give('self', 'agape', 2)] },
        strike('bites', 'hero', 190),
      ],
    },
    'walking-candle': {
      name: 'Walking Candle',
      plural: 'Walking Candles',
      glyph: 'i',
      flavour: 'It has about a minute left, and means to use it.',
      family: 'furniture',
      floors,
      hpPercent: 120,
      moves: [
        strike('flares', 'hero', 170),
        strike('drips wax', 'any', 100),
        { ...strike('gutters out', 'any', 40), spends: true },
      ],
    },
    'creeping-rug': {
      name: 'Creeping Rug',
      plural: 'Creeping Rugs',
      glyph: 'r',
      flavour: 'It has been walked over for the last time.',
      family: 'furniture',
      floors,
      hpPercent: 80,
      moves: [strike('trips', 'hero', 60, [give('target', 'tripped', 2)])],
    },
    'busy-broom': {
      name: 'Busy Broom',
      plural: 'Busy Brooms',
      glyph: 'f',
      flavour: 'Nobody told it that the family has moved out.',
      family: 'furniture',
      floors,
      hpPercent: 70,
      moves: [
        strike('swats', 'wizard', 100),
        perform('heal', 'tidies up', [{ do: 'cleanse', to: 'monsters' }]),
      ],
      support: true,
    },
    // He tests a burst: the best hits are for the round in which they knock his great blow aside.
    'goblin-baron': {
      name: 'Goblin Baron',
      plural: 'Goblin Barons',
      glyph: 'P',
      flavour: 'Seven feet tall, and his knees keep arguing with his chest.',
      family: 'goblins',
      floors: null,
      hpPercent: 590,
      staggerPercent: 20,
      moves: [
        strike('flails six arms', 'both', 60),
        windUp('teeters'),
        strike('topples forward', 'hero', 310),
      ],
      boss: true,
      phases: [
        {
          belowPercent: 66,
          cry: 'is deserted by his legs',
          effects: [{ do: 'summon', kind: 'cutpurse' }],
          moves: [
            windUp('hefts a halberd'),
            strike('swings wide', 'both', 155),
            strike('elbows', 'hero', 100),
          ],
        },
        {
          belowPercent: 33,
          cry: 'falls out with his middle',
          effects: [{ do: 'summon', kind: 'bully' }],
          moves: [windUp('climbs a chair'), strike('leaps', 'hero', 265)],
        },
      ],
    },
  },
};
