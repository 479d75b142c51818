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
    effects: [attack(up(150, 190))],
  })),
  roar: technique('Roar', (up) => ({
    cost: { stamina: 4 },
    effects: [
      soften('monsters', { amount: up(4, 6), perFloor: 0.5, ...per('wounds', 0.1) }),
      give('hero', 'might', up(8, 11)),
    ],
  })),
  frenzy: technique('Frenzy', (up) => ({
    ...swing(10),
    effects: [attack(up(75, 85)), attack(up(75, 85))],
  })),
  'last-ounce': technique('Last Ounce', (up) => ({
    ...swing(1),
    effects: [attack(), stamina(-99)],
    modifiers: [add('attack-damage', per('stamina', up(0.8, 1.4)))],
  })),
  cleave: technique('Cleave', (up) => ({
    ...swing(6, 2),
    effects: [attack(), attack(up(70, 100), 'others')],
  })),
  gash: technique('Gash', (up) => ({
    ...swing(5),
    effects: [attack(up(105, 120)), give('target', 'bleed', up(3, 5), 0.3)],
  })),
  'rip-open': technique('Rip Open', (up) => ({
    ...swing(5),
    effects: [attack(up(120, 140)), clear('target', 'bleed')],
    modifiers: [add('attack-damage', per(points('target', 'bleed'), up(2, 2.5)))],
  })),
  feast: technique('Feast', (up) => ({
    ...swing(6),
    effects: [attack(up(110, 125)), bind(up(5, 8), 0.6)],
  })),
  bloodletting: technique('Bloodletting', (up) => ({
    cost: { stamina: 0, health: 3 },
    needs: under('stamina', 12),
    effects: [stamina(12), give('hero', 'might', up(5, 7)), encore('hero')],
  })),
  'reckless-blow': technique('Reckless Blow', (up) => ({
    ...swing(5),
    effects: [attack(up(175, 215)), give('hero', 'reckless', 1)],
  })),
  defiance: technique('Defiance', (up) => ({
    ...swing(7),
    needs: below('hero', 85),
    effects: [attack(up(155, 200)), give('hero', 'defiant', 1)],
  })),
  'finish-it': technique('Finish It', (up) => ({
    ...swing(6),
    effects: [attack(), when({ is: 'slain' }, stamina(up(3, 6)))],
    // A boss has several times a monster's HP to lack.
    modifiers: [
      when({ is: 'boss', not: true }, add('attack-damage', per('harm', up(0.35, 0.45)))),
      when({ is: 'boss' }, add('attack-damage', per('harm', up(0.1, 0.15)))),
    ],
  })),
  headbutt: technique('Headbutt', (up) => ({
    ...swing(7, 3),
    effects: [attack(up(110, 135)), give('target', 'stunned', 1)],
  })),
  goad: technique('Goad', (up) => ({
    cost: { stamina: up(3, 1) },
    needs: { ...bears('hero', 'spite'), not: true },
    effects: [{ do: 'taunt', to: 'monsters' }, give('hero', 'spite', up(3, 6)), encore('hero')],
  })),
  'scar-tissue': technique('Scar Tissue', (up) => ({
    cost: { stamina: 4 },
    effects: [give('hero', 'ward', { amount: 6, perFloor: 0.6, ...per('wounds', up(0.45, 0.6)) })],
  })),
};
