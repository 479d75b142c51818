import type { Content } from '../../schema/content';
import { add, damage, encore, give, heal, per, points, when } from '../../shorthand';
import { dice, firstSpellOf, HIT, MARKING_HIT, spellOf } from '../both-forms';

const spell = spellOf('necrotic');
const first = firstSpellOf('necrotic');

/** Necrotic poisons, drains, and profits from a death. */
export const NECROTIC: Content['spells'] = {
  'bestow-curse': first('Bestow Curse', 1),
  blight: first('Blight', 2),
  hallow: first('Hallow', 3),
  'foul-touch': spell('Foul Touch', 1, (up) => ({
    roll: dice(2, 4),
    effects: [HIT, give('target', 'poison', up(2, 4), 0.2)],
  })),
  'bone-shell': spell('Bone Shell', 1, (up) => ({
    roll: up(dice(2, 6), dice(4, 8)),
    effects: [HIT, give('self', 'ward', per('dealt', 0.7))],
  })),
  misery: spell('Misery', 1, (up) => ({
    roll: dice(2, 7),
    effects: [HIT],
    modifiers: [add('spell-damage', per('ailments', up(5, 8)))],
  })),
  glean: spell('Glean', 1, (up) => ({
    roll: dice(1, 4),
    effects: [HIT],
    modifiers: [when({ is: 'boss', not: true }, add('spell-damage', per('harm', up(0.22, 0.35))))],
  })),
  contagion: spell('Contagion', 2, (up) => ({
    roll: dice(3, 6),
    effects: [
      give('target', 'poison', up(2, 4), 0.3),
      { do: 'spread', to: 'others', status: 'poison' },
      MARKING_HIT,
    ],
  })),
  'life-drain': spell('Life Drain', 2, (up) => ({
    roll: up(dice(4, 10), dice(8, 14)),
    effects: [MARKING_HIT, heal('self', per('dealt', 0.5))],
  })),
  'corpse-bloom': spell('Corpse Bloom', 2, (up) => ({
    roll: up(dice(4, 10), dice(7, 13)),
    effects: [give('target', 'spores', up(4, 8), 0.8), MARKING_HIT],
  })),
  'blood-pact': spell('Blood Pact', 2, (up) => ({
    roll: up(dice(10, 18), dice(16, 24)),
    effects: [MARKING_HIT, damage('hero', 3)],
  })),
  pestilence: spell('Pestilence', 3, (up) => ({
    roll: dice(5, 9),
    effects: [MARKING_HIT, give('monsters', 'poison', up(3, 6), 0.4)],
  })),
  fester: spell('Fester', 3, (up) => ({
    roll: dice(6, 12),
    effects: [
      MARKING_HIT,
      give('target', 'poison', { amount: up(3, 5), ...per(points('target', 'poison')) }),
    ],
  })),
  'death-knell': spell('Death Knell', 3, (up) => ({
    roll: up(dice(7, 17), dice(12, 22)),
    effects: [MARKING_HIT, when({ is: 'slain' }, encore('wizard'))],
  })),
  // A boss has several times a monster's HP, so the same share would dwarf every other spell.
  'heart-rot': spell('Heart Rot', 3, (up) => ({
    roll: dice(6, 12),
    effects: [
      MARKING_HIT,
      when({ is: 'boss', not: true }, { do: 'wound', to: 'target', percent: up(18, 26) }),
      when({ is: 'boss' }, { do: 'wound', to: 'target', percent: up(4, 6) }),
    ],
  })),
};
