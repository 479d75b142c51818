import type { Content } from '../../schema/content';
import { add, give, per, points, soften, when } from '../../shorthand';
import { dice, firstSpellOf, HIT, MARKING_HIT, spellOf } from '../both-forms';

const spell = spellOf('ice');
const first = firstSpellOf('ice');

/** Ice blunts blows, puts them off, and builds walls. */
export const ICE: Content['spells'] = {
  'cone-of-cold': first('Cone of Cold', 1),
  'sleet-storm': first('Sleet Storm', 2),
  blizzard: first('Blizzard', 3),
  'rime-needle': spell('Rime Needle', 1, (up) => ({
    roll: dice(2, 6),
    effects: [HIT, give('target', 'frost', up(1, 2), 0.15)],
  })),
  'snow-veil': spell('Snow Veil', 1, (up) => ({
    roll: dice(1, 3),
    effects: [HIT, give('field', 'ward', up(1, 3), 0.25)],
  })),
  'ice-splinter': spell('Ice Splinter', 1, (up) => ({
    roll: dice(1, 6),
    effects: [HIT],
    modifiers: [
      when({ is: 'intending', kind: 'strike', not: true }, add('spell-damage', up(9, 14))),
    ],
  })),
  'black-ice': spell('Black Ice', 1, (up) => ({
    roll: dice(3, 5),
    effects: [HIT, soften('monsters', up(1, 2), 0.15)],
  })),
  'frost-lock': spell('Frost Lock', 2, (up) => ({
    roll: up(dice(4, 8), dice(8, 12)),
    effects: [HIT, give('target', 'delayed', 1)],
  })),
  'ice-wall': spell('Ice Wall', 2, (up) => ({
    roll: dice(1, 4),
    effects: [MARKING_HIT, give('field', 'ward', up(3, 6), 0.5)],
  })),
  hailstones: spell('Hailstones', 2, (up) => ({
    roll: up(dice(1, 6), dice(4, 8)),
    effects: [MARKING_HIT, MARKING_HIT],
  })),
  'glass-skin': spell('Glass Skin', 2, (up) => ({
    roll: up(dice(3, 9), dice(6, 12)),
    effects: [MARKING_HIT, give('self', 'shards', up(5, 9), 0.8), give('self', 'ward', 3)],
  })),
  'deep-winter': spell('Deep Winter', 3, (up) => ({
    roll: dice(7, 13),
    effects: [MARKING_HIT, give('monsters', 'frost', up(2, 4), 0.2)],
  })),
  avalanche: spell('Avalanche', 3, (up) => ({
    roll: up(dice(13, 21), dice(17, 25)),
    effects: [MARKING_HIT],
    modifiers: [add('spell-damage', per(points('target', 'frost'), up(3, 5)))],
  })),
  glacier: spell('Glacier', 3, (up) => ({
    roll: dice(6, 12),
    effects: [give('self', 'ward', up(4, 9), 0.3), MARKING_HIT],
    modifiers: [add('spell-damage', per(points('self', 'ward')))],
  })),
  whiteout: spell('Whiteout', 3, (up) => ({
    roll: up(dice(5, 9), dice(9, 13)),
    effects: [{ do: 'spell', to: 'monsters', share: 60 }, give('monsters', 'weak', 1)],
  })),
};
