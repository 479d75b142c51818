import type { Content } from '../../schema/content';
import { add, bind, encore, give, heal, per, stamina } from '../../shorthand';
import { dice, firstSpellOf, HIT, MARKING_HIT, spellOf } from '../both-forms';

const spell = spellOf('radiant');
const first = firstSpellOf('radiant');

/** Radiant heals, reveals, and puts heart into the hero. */
export const RADIANT: Content['spells'] = {
  'sacred-flame': first('Sacred Flame', 1),
  moonbeam: first('Moonbeam', 2),
  'holy-aura': first('Holy Aura', 3),
  'guiding-light': spell('Guiding Light', 1, (up) => ({
    roll: dice(2, 4),
    effects: [HIT, give('hero', 'might', up(3, 5))],
  })),
  quicken: spell('Quicken', 1, (up) => ({ roll: dice(2, 5), effects: [HIT, stamina(up(5, 8))] })),
  glimmer: spell('Glimmer', 1, (up) => ({
    roll: up(dice(2, 6), dice(5, 9)),
    effects: [{ do: 'learn', to: 'target' }, HIT],
  })),
  'clean-light': spell('Clean Light', 1, (up) => ({
    roll: up(dice(2, 7), dice(5, 10)),
    effects: [HIT, { do: 'cleanse', to: 'field' }],
  })),
  'mending-ray': spell('Mending Ray', 2, (up) => ({
    roll: dice(3, 8),
    effects: [MARKING_HIT, bind(up(3, 6), 0.5)],
  })),
  brand: spell('Brand', 2, (up) => ({
    roll: dice(4, 10),
    effects: [MARKING_HIT, give('target', 'brand', up(3, 6), 0.4)],
  })),
  'sun-lance': spell('Sun Lance', 2, (up) => ({
    roll: up(dice(2, 7), dice(6, 11)),
    effects: [MARKING_HIT, { do: 'armour', to: 'target', amount: -5 }],
    modifiers: [add('spell-damage', per('armour'))],
  })),
  afterglow: spell('Afterglow', 2, (up) => ({
    roll: up(dice(4, 10), dice(7, 13)),
    effects: [MARKING_HIT, give('self', 'glow', up(8, 12), 1)],
  })),
  daybreak: spell('Daybreak', 3, (up) => ({
    roll: up(dice(7, 13), dice(11, 17)),
    effects: [{ do: 'spell', to: 'monsters', share: 70, marks: true }, heal('party', up(1, 2))],
  })),
  zeal: spell('Zeal', 3, (up) => ({
    roll: up(dice(2, 6), dice(7, 11)),
    effects: [MARKING_HIT, stamina(4), encore('hero')],
  })),
  sanctuary: spell('Sanctuary', 3, (up) => ({
    roll: up(dice(2, 8), dice(8, 14)),
    effects: [MARKING_HIT, give('field', 'sheltered', 1)],
  })),
  judgement: spell('Judgement', 3, (up) => ({
    roll: dice(4, 12),
    effects: [MARKING_HIT],
    modifiers: [add('spell-damage', per('blow', up(0.4, 0.7)))],
  })),
};
