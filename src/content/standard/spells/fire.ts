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
    roll: up(dice(1, 4), dice(3, 6)),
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
    roll: dice(2, 6),
    effects: [HIT],
    modifiers: [
      when({ is: 'marked', who: 'target', element: 'fire' }, add('spell-damage', up(8, 13))),
    ],
  })),
  'flame-wave': spell('Flame Wave', 2, (up) => ({
    roll: up(dice(3, 9), dice(7, 13)),
    effects: [{ do: 'spell', to: 'monsters', share: 85 }],
  })),
  wildfire: spell('Wildfire', 2, (up) => ({
    roll: up(dice(3, 9), dice(8, 14)),
    effects: [MARKING_HIT, { do: 'spread', to: 'others' }],
  })),
  smoulder: spell('Smoulder', 2, (up) => ({
    roll: dice(1, 6),
    effects: [MARKING_HIT, give('target', 'blaze', up(3, 6), 0.4)],
  })),
  'banked-coals': spell('Banked Coals', 2, (up) => ({
    roll: dice(2, 8),
    effects: [MARKING_HIT, give('self', 'coals', up(7, 11), 0.8)],
  })),
  firestorm: spell('Firestorm', 3, (up) => ({
    roll: up(dice(6, 14), dice(11, 19)),
    effects: [{ do: 'spell', to: 'monsters', share: 70, marks: true }],
  })),
  'falling-star': spell('Falling Star', 3, (up) => ({
    roll: dice(4, 10),
    effects: [MARKING_HIT, give('target', 'starfall', up(2, 1))],
  })),
  combust: spell('Combust', 3, (up) => ({
    roll: dice(8, 16),
    effects: [MARKING_HIT],
    modifiers: [add('spell-damage', per(points('target', 'blaze'), up(3, 5)))],
  })),
  pyre: spell('Pyre', 3, (up) => ({
    roll: up(dice(18, 28), dice(26, 36)),
    effects: [MARKING_HIT, damage('self', 5)],
  })),
};
