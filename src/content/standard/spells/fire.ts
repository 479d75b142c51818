import type { Content } from '../../schema/content';
import { add, damage, give, per, points, when } from '../../shorthand';
import { dice, firstSpellOf, HIT, MARKING_HIT, spellOf } from '../both-forms';

const spell = spellOf('fire');
const first = firstSpellOf('fire');

/** Fire reaches the whole pack, and goes on burning. */
export const FIRE: Content['spells'] = {
  firebolt: first('Firebolt', 1),
  'hellish-rebuke': first('Hellish Rebuke', 2),
  fireball: first('Fireball', 3),
  sparks: spell('Sparks', 1, (up) => ({
    roll: up(dice(2, 6), dice(4, 8)),
    effects: [{ do: 'spell', to: 'monsters', share: 85 }],
  })),
  kindling: spell('Kindling', 1, (up) => ({
    roll: dice(1, 3),
    effects: [HIT, give('target', 'blaze', up(2, 4), 0.2)],
  })),
  'ember-dart': spell('Ember Dart', 1, (up) => ({
    roll: up(dice(2, 6), dice(5, 9)),
    effects: [MARKING_HIT],
  })),
  stoke: spell('Stoke', 1, (up) => ({
    roll: dice(3, 7),
    effects: [HIT],
    modifiers: [
      when({ is: 'marked', who: 'target', element: 'fire' }, add('spell-damage', up(8, 13))),
    ],
  })),
  'flame-wave': spell('Flame Wave', 2, (up) => ({
    roll: up(dice(5, 11), dice(8, 14)),
    effects: [{ do: 'spell', to: 'monsters', share: 85 }],
  })),
  wildfire: spell('Wildfire', 2, (up) => ({
    roll: up(dice(3, 9), dice(6, 12)),
    effects: [MARKING_HIT, { do: 'spread', to: 'others' }],
  })),
  smoulder: spell('Smoulder', 2, (up) => ({
    roll: dice(1, 6),
    effects: [MARKING_HIT, give('target', 'blaze', up(3, 6), 0.4)],
  })),
  'banked-coals': spell('Banked Coals', 2, (up) => ({
    roll: up(dice(4, 10), dice(7, 13)),
    effects: [MARKING_HIT, give('self', 'coals', up(7, 10), 0.6)],
  })),
  firestorm: spell('Firestorm', 3, (up) => ({
    roll: up(dice(8, 16), dice(13, 21)),
    effects: [{ do: 'spell', to: 'monsters', share: 60, marks: true }],
  })),
  'falling-star': spell('Falling Star', 3, (up) => ({
    roll: dice(4, 10),
    effects: [MARKING_HIT, give('target', 'starfall', up(2, 1))],
  })),
  combust: spell('Combust', 3, (up) => ({
    roll: up(dice(10, 18), dice(14, 22)),
    effects: [MARKING_HIT],
    modifiers: [add('spell-damage', per(points('target', 'blaze'), up(3, 5)))],
  })),
  pyre: spell('Pyre', 3, (up) => ({
    roll: up(dice(14, 24), dice(22, 32)),
    effects: [MARKING_HIT, damage('self', 5)],
  })),
};
