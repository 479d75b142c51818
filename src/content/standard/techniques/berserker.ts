import type { Content } from '../../schema/content';
import {
  add,
  attack,
  bears,
  below,
  bind,
  clear,
  encore,
  give,
  per,
  points,
  soften,
  stamina,
  under,
  when,
} from '../../shorthand';
import { swing, techniqueOf } from '../both-forms';

const technique = techniqueOf('berserker');

/** A berserker lives on the edge of death, runs dry on purpose, or opens wounds and drinks from them. */
export const BERSERKER: Content['techniques'] = {
  'red-swing': technique('Red Swing', (up) => ({
    ...swing(4, 3),
    effects: [attack(up(150, 180))],
  })),
  roar: technique('Roar', (up) => ({
    cost: { stamina: 2 },
    effects: [
      soften('monsters', { amount: up(2, 4), perFloor: 0.3, ...per('wounds', 0.1) }),
      give('hero', 'might', 3),
    ],
  })),
  frenzy: technique('Frenzy', (up) => ({
    ...swing(9),
    effects: [attack(up(60, 80)), attack(up(60, 80))],
  })),
  'last-ounce': technique('Last Ounce', (up) => ({
    ...swing(1),
    effects: [attack(), stamina(-99)],
    modifiers: [add('attack-damage', per('stamina', up(0.7, 1.2)))],
  })),
  cleave: technique('Cleave', (up) => ({
    ...swing(7, 2),
    effects: [attack(), attack(up(30, 45), 'others')],
  })),
  gash: technique('Gash', (up) => ({
    ...swing(5),
    effects: [attack(85), give('target', 'bleed', up(3, 6), 0.5)],
  })),
  'rip-open': technique('Rip Open', (up) => ({
    ...swing(5),
    effects: [attack(), clear('target', 'bleed')],
    modifiers: [add('attack-damage', per(points('target', 'bleed'), up(2, 3.5)))],
  })),
  feast: technique('Feast', (up) => ({
    ...swing(6),
    effects: [attack(), bind(per('dealt', up(0.25, 0.4)))],
  })),
  bloodletting: technique('Bloodletting', (up) => ({
    cost: { stamina: 0, health: 3 },
    needs: under('stamina', 12),
    effects: [stamina(12), give('hero', 'might', up(2, 5)), encore('hero')],
  })),
  'reckless-blow': technique('Reckless Blow', (up) => ({
    ...swing(5),
    effects: [attack(up(175, 205)), give('hero', 'reckless', 1)],
  })),
  'not-yet': technique('Not Yet', (up) => ({
    ...swing(7),
    needs: below('hero', 50),
    effects: [attack(up(130, 165)), give('hero', 'defiant', 1)],
  })),
  'finish-it': technique('Finish It', (up) => ({
    ...swing(6),
    effects: [attack(), when({ is: 'slain' }, stamina(up(3, 6)))],
    modifiers: [add('attack-damage', per('harm', up(0.3, 0.45)))],
  })),
  headbutt: technique('Headbutt', (up) => ({
    ...swing(7, 3),
    effects: [attack(up(60, 95)), give('target', 'stunned', 1)],
  })),
  goad: technique('Goad', (up) => ({
    cost: { stamina: up(3, 1) },
    needs: { ...bears('hero', 'spite'), not: true },
    effects: [
      { do: 'taunt', to: 'monsters' },
      give('hero', 'spite', up(3, 5), 0.3),
      encore('hero'),
    ],
  })),
  'scar-tissue': technique('Scar Tissue', (up) => ({
    cost: { stamina: 4 },
    effects: [give('hero', 'ward', { amount: 8, ...per('wounds', up(0.45, 0.7)) })],
  })),
};
