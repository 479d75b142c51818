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
    effects: [attack(up(140, 170))],
  })),
  roar: technique('Roar', (up) => ({
    cost: { stamina: 4 },
    effects: [
      soften('monsters', { amount: up(2, 4), perFloor: 0.3, ...per('wounds', 0.1) }),
      give('hero', 'might', 2),
    ],
  })),
  frenzy: technique('Frenzy', (up) => ({
    ...swing(9),
    effects: [attack(up(65, 85)), attack(up(65, 85))],
  })),
  'last-ounce': technique('Last Ounce', (up) => ({
    ...swing(1),
    effects: [attack(), stamina(-99)],
    modifiers: [add('attack-damage', per('stamina', up(0.9, 1.5)))],
  })),
  cleave: technique('Cleave', (up) => ({
    ...swing(7, 2),
    effects: [attack(), attack(up(35, 50), 'others')],
  })),
  gash: technique('Gash', (up) => ({
    ...swing(5),
    effects: [attack(75), give('target', 'bleed', up(3, 6), 0.5)],
  })),
  'rip-open': technique('Rip Open', (up) => ({
    ...swing(5),
    effects: [attack(), clear('target', 'bleed')],
    modifiers: [add('attack-damage', per(points('target', 'bleed'), up(2, 3.5)))],
  })),
  feast: technique('Feast', (up) => ({
    ...swing(8),
    effects: [attack(90), bind(per('dealt', up(0.25, 0.4)))],
  })),
  bloodletting: technique('Bloodletting', (up) => ({
    cost: { stamina: 0, health: up(4, 2) },
    needs: under('stamina', 10),
    effects: [stamina(12), encore('hero')],
  })),
  'reckless-blow': technique('Reckless Blow', (up) => ({
    ...swing(5),
    effects: [attack(up(140, 165)), give('hero', 'reckless', 1)],
  })),
  'not-yet': technique('Not Yet', (up) => ({
    cost: { stamina: up(8, 5) },
    needs: below('hero', 40),
    effects: [give('hero', 'defiant', 2), give('hero', 'might', 4, 0.6)],
  })),
  'finish-it': technique('Finish It', (up) => ({
    ...swing(6),
    effects: [attack(), when({ is: 'slain' }, stamina(up(3, 6)))],
    modifiers: [add('attack-damage', per('harm', up(0.25, 0.4)))],
  })),
  headbutt: technique('Headbutt', (up) => ({
    ...swing(5, 4),
    effects: [attack(up(45, 85)), give('target', 'stunned', 1)],
  })),
  goad: technique('Goad', (up) => ({
    cost: { stamina: up(3, 1) },
    needs: { ...bears('hero', 'spite'), not: true },
    effects: [
      { do: 'taunt', to: 'monsters' },
      give('hero', 'spite', up(2, 3), 0.2),
      encore('hero'),
    ],
  })),
  'scar-tissue': technique('Scar Tissue', (up) => ({
    cost: { stamina: 4 },
    effects: [give('hero', 'ward', { amount: 5, ...per('wounds', up(0.45, 0.7)) })],
  })),
};
