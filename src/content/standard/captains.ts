import type { Source } from '../ruleset';
import type { MonsterKind } from '../schema/monsters';
import { add, clear, damage, give, on, per, percent, strike, windUp } from '../shorthand';
import type { Effect } from '../vocabulary/effects';

const ailment = { harmful: true, fades: true, stacking: 'larger' } as const;
const icicle: Effect = { do: 'summon', kind: 'hanging-icicle' };
const heard = give('target', 'heard', 1);

const captain = (kind: Omit<MonsterKind, 'floors'>): MonsterKind => ({
  ...kind,
  floors: null,
  captain: true,
});

/**
 * Each region has one, who holds the stairs in the middle of its act. By then the region's packs are
 * no longer new, so the floor needs a question of its own. Their escorts are in the regions' packs.
 */
export const CAPTAINS: Source = {
  statuses: {
    heard: { ...ailment, name: 'heard', modifiers: [percent('blow-damage-taken', 60)] },
    stitched: { ...ailment, name: 'stitched', modifiers: [percent('blow-damage-taken', 50)] },
    swollen: {
      name: 'swollen',
      harmful: false,
      fades: false,
      stacking: 'sum',
      triggers: [on('death', damage('field', { perPoint: 1 }))],
    },
  },
  monsters: {
    // It is wary after a stagger, so stopping the first blow lets the second through.
    'longcase-clock': captain({
      name: 'Longcase Clock',
      plural: 'Longcase Clocks',
      glyph: 'T',
      flavour: 'It has been wrong for years, and is very firm about it.',
      family: 'furniture',
      hpPercent: 130,
      staggerPercent: 27,
      moves: [
        strike('strikes one', 'wizard', 70),
        strike('strikes twelve', 'both', 170),
        strike('strikes two', 'hero', 110),
      ],
    }),
    // Its blow is at both, so each has to decide whether a hit on it is worth the noise.
    'blind-olm': captain({
      name: 'Blind Olm',
      plural: 'Blind Olms',
      glyph: 'S',
      flavour: 'It has not eaten for ten years, and heard you on the floor above.',
      family: 'vermin',
      hpPercent: 105,
      moves: [strike('thrashes', 'both', 55), strike('lunges', 'wizard', 110)],
      triggers: [on('attacked', heard), on('spelled', heard)],
    }),
    // Only a spell makes it safe to kill, and its escorts want the spells too.
    'prize-marrow': captain({
      name: 'Prize Marrow',
      plural: 'Prize Marrows',
      glyph: 'O',
      flavour: 'It came first at the show, and nobody told it to stop.',
      family: 'plants',
      hpPercent: 110,
      moves: [
        strike('spits seeds', 'both', 55),
        strike('rolls', 'hero', 150),
        strike('flattens', 'wizard', 150),
      ],
      triggers: [
        on('round-end', give('self', 'swollen', 3, 0.5)),
        on('spelled', clear('self', 'swollen')),
      ],
    }),
    // Each escort that is silenced goes into his own blows, and one of those is at both.
    ferryman: captain({
      name: 'Ferryman',
      plural: 'Ferrymen',
      glyph: 'Y',
      flavour: 'He is paid by the head, and is not particular whose.',
      family: 'drowned',
      hpPercent: 115,
      moves: [
        strike('swings his pole', 'hero', 100),
        strike('rocks the boat', 'both', 50),
        strike('takes the fare', 'hero', 150),
      ],
      triggers: [on('ally-death', give('self', 'might', 1, 0.8))],
    }),
    // A block that lets a little through is better than one that stops it all.
    'drop-hammer': captain({
      name: 'Drop Hammer',
      plural: 'Drop Hammers',
      glyph: 'T',
      flavour: 'It does not check what is on the anvil.',
      family: 'constructs',
      hpPercent: 130,
      moves: [
        strike('taps', 'any', 70),
        strike('drops', 'hero', 220, [{ do: 'wound', to: 'others', percent: 50 }]),
        strike('throws sparks', 'both', 70),
      ],
    }),
    // The party can cut through the wards, or put up with the escorts until he falls.
    'city-founder': captain({
      name: 'City Founder',
      plural: 'City Founders',
      glyph: 'F',
      flavour: 'Every other statue is leaning on him.',
      family: 'statues',
      hpPercent: 110,
      moves: [
        strike('lays a stone', 'hero', 120),
        strike('points the way', 'wizard', 70),
        strike('cuts a ribbon', 'hero', 180),
      ],
      triggers: [
        on('round-end', give('others', 'ward', 5, 2)),
        on('death', { do: 'wound', to: 'others', percent: 100 }),
      ],
    }),
    /* The last three strike hard at first and then tire, or only a slow party would feel them. */

    // Her first blow is the one to stop, but a block for it leaves the hero winded for the second.
    bookbinder: captain({
      name: 'Bookbinder',
      plural: 'Bookbinders',
      glyph: 'B',
      flavour: 'She is out of calfskin, and has noticed yours.',
      family: 'books',
      hpPercent: 110,
      moves: [
        strike('sews', 'hero', 150, [give('target', 'stitched', 2)]),
        strike('screws the press', 'hero', 200),
        strike('trims the edges', 'hero', 170),
        strike('spreads glue', 'wizard', 40),
        windUp('threads a needle'),
      ],
    }),
    // The icicle falls on the party in its second round, unless it is shot down on the monsters.
    'calving-berg': captain({
      name: 'Calving Berg',
      plural: 'Calving Bergs',
      glyph: 'A',
      flavour: 'Nine tenths of it is still in the next room.',
      family: 'frostborn',
      hpPercent: 105,
      moves: [strike('grinds on', 'hero', 170), strike('drips', 'any', 50)],
      phases: [
        {
          belowPercent: 75,
          cry: 'calves',
          effects: [icicle],
          moves: [
            strike('rolls over', 'hero', 220),
            strike('grinds on', 'hero', 170),
            strike('drips', 'any', 50),
            windUp('groans'),
          ],
        },
      ],
    }),
    // Late gold has little use, so he gives the party a reason to spend it before the stairs.
    assessor: captain({
      name: 'Assessor',
      plural: 'Assessors',
      glyph: 'A',
      flavour: 'He can hear a purse from across a room, to the coin.',
      family: 'fiends',
      hpPercent: 110,
      moves: [
        strike('weighs you', 'hero', 130),
        strike('takes a tithe', 'hero', 180, [{ do: 'gold', amount: -8, perFloor: -4 }]),
        strike('audits', 'hero', 140),
        strike('stamps a form', 'wizard', 20),
        windUp('licks his pencil'),
      ],
      modifiers: [add('blow-damage', per('gold', 0.1))],
    }),
  },
};
