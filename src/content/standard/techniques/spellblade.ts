import type { Content } from '../../schema/content';
import {
  add,
  atLeast,
  attack,
  bears,
  bind,
  damage,
  encore,
  give,
  per,
  soften,
  stamina,
  when,
} from '../../shorthand';
import { BLOCK, parry, swing, techniqueOf } from '../both-forms';

const technique = techniqueOf('spellblade');

/** A spellblade sets reactions off by hand, keeps every monster marked, or feeds the wizards' spells. */
export const SPELLBLADE: Content['techniques'] = {
  'frost-edge': technique('Frost Edge', (up) => ({
    ...swing(6),
    effects: [{ do: 'imbue', element: 'ice' }, attack(up(105, 130)), soften('target', 1, 0.3)],
  })),
  'ember-edge': technique('Ember Edge', (up) => ({
    ...swing(6),
    effects: [
      { do: 'imbue', element: 'fire' },
      attack(100),
      give('target', 'blaze', up(1, 3), 0.2),
    ],
  })),
  'grave-edge': technique('Grave Edge', (up) => ({
    ...swing(7),
    effects: [
      { do: 'imbue', element: 'necrotic' },
      attack(up(115, 125)),
      bind(per('dealt', up(0.15, 0.2))),
    ],
  })),
  'dawn-edge': technique('Dawn Edge', (up) => ({
    ...swing(6),
    effects: [
      { do: 'imbue', element: 'radiant' },
      attack(90),
      give('field', 'ward', up(2, 4), 0.25),
    ],
  })),
  discharge: technique('Discharge', (up) => ({
    cost: { stamina: 6 },
    needs: atLeast('marks', 1),
    effects: [
      when({ is: 'marked', who: 'target' }, damage('monsters', up(14, 20), 1)),
      { do: 'kindle', to: 'monsters', level: 2 },
    ],
  })),
  carry: technique('Carry', (up) => ({
    ...swing(4),
    needs: { is: 'marked', who: 'target' },
    effects: [{ do: 'spread', to: 'others' }, attack(up(155, 185))],
  })),
  siphon: technique('Siphon', (up) => ({
    cost: { stamina: 0 },
    target: 'monster',
    needs: { is: 'marked', who: 'target' },
    effects: [
      { do: 'unmark', to: 'target' },
      stamina(up(6, 10)),
      give('wizard', 'focus', up(14, 24), 0.7),
      encore('hero'),
    ],
  })),
  resonance: technique('Resonance', (up) => ({
    ...swing(6),
    effects: [attack()],
    modifiers: [add('attack-damage', per('marks', up(7, 11)))],
  })),
  crescent: technique('Crescent', (up) => ({
    cost: { stamina: 8 },
    plus: 'strength',
    effects: [attack(up(75, 90), 'monsters')],
  })),
  conduit: technique('Conduit', (up) => ({
    cost: { stamina: up(5, 2) },
    needs: { ...bears('hero', 'charged'), not: true },
    effects: [give('party', 'charged', 1), encore('hero')],
  })),
  'rune-guard': technique('Rune Guard', (up) => ({
    ...parry(5),
    effects: [BLOCK, { do: 'kindle', to: 'target', level: up(2, 3) }],
    modifiers: [add('block', up(1, 3))],
  })),
  'hex-cut': technique('Hex Cut', (up) => ({
    ...swing(5),
    effects: [attack(95), give('target', 'hex', up(3, 6), 0.5)],
  })),
  'stopped-clock': technique('Stopped Clock', (up) => ({
    cost: { stamina: up(7, 6) },
    target: 'monster',
    needs: { is: 'marked', who: 'target' },
    effects: [
      give('target', 'delayed', 1),
      damage('target', up(19, 26), 1),
      { do: 'unmark', to: 'target' },
    ],
  })),
  'sword-song': technique('Sword Song', (up) => ({
    ...swing(9),
    effects: [attack(up(60, 90)), encore('wizard')],
  })),
  unravel: technique('Unravel', (up) => ({
    ...swing(6),
    needs: { is: 'marked', who: 'target' },
    effects: [
      give('target', 'brittle', up(1, 2)),
      { do: 'armour', to: 'target', amount: -4 },
      attack(up(100, 115)),
    ],
  })),
};
