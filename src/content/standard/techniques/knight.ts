import type { Content } from '../../schema/content';
import { add, attack, bears, clear, damage, encore, give, per, points } from '../../shorthand';
import { BLOCK, parry, swing, techniqueOf } from '../both-forms';

const technique = techniqueOf('knight');

/** A knight stores blocks and spends them, lets monsters hurt themselves, or shields the wizards' work. */
export const KNIGHT: Content['techniques'] = {
  challenge: technique('Challenge', (up) => ({
    ...swing(6),
    effects: [attack(up(160, 195)), { do: 'taunt', to: 'target' }, give('hero', 'ward', 3, 0.35)],
  })),
  'shield-bash': technique('Shield Bash', (up) => ({
    ...parry(6),
    effects: [BLOCK, attack(up(65, 85))],
  })),
  riposte: technique('Riposte', (up) => ({
    ...parry(4),
    effects: [BLOCK, give('hero', 'riposte', up(12, 18), 1)],
  })),
  bulwark: technique('Bulwark', (up) => ({
    cost: { stamina: 6 },
    plus: 'agility',
    effects: [give('field', 'ward', per('result', up(0.55, 0.7)))],
  })),
  reckoning: technique('Reckoning', (up) => ({
    ...swing(5),
    effects: [attack()],
    modifiers: [add('attack-damage', per(points('hero', 'poise'), up(1, 1.4)))],
  })),
  'wide-arc': technique('Wide Arc', (up) => ({
    cost: { stamina: 6 },
    effects: [
      damage('monsters', {
        amount: up(10, 14),
        perFloor: 0.6,
        ...per(points('hero', 'poise'), 0.7),
      }),
      clear('hero', 'poise'),
    ],
  })),
  'set-feet': technique('Set Feet', (up) => ({
    ...parry(5),
    effects: [BLOCK, give('hero', 'poise', up(3, 5), 0.1), give('hero', 'steady', 1)],
  })),
  'barbed-mail': technique('Barbed Mail', (up) => ({
    cost: { stamina: 4 },
    effects: [
      give('hero', 'thorns', up(4, 7), 1),
      give('hero', 'ward', up(4, 7), 1.5),
      { do: 'taunt', to: 'monsters' },
    ],
  })),
  'stand-before': technique('Stand Before', (up) => ({
    cost: { stamina: 4 },
    effects: [
      { do: 'taunt', to: 'monsters' },
      give('hero', 'sheltered', 1),
      give('hero', 'poise', up(11, 17), 1.2),
    ],
  })),
  pommel: technique('Pommel', (up) => ({
    ...swing(7),
    effects: [attack(up(110, 150)), give('target', 'delayed', 1)],
  })),
  disarm: technique('Disarm', (up) => ({
    ...parry(6),
    effects: [BLOCK, give('target', 'frost', up(2, 4), 0.2)],
  })),
  'stop-thrust': technique('Stop Thrust', (up) => ({
    ...swing(6),
    effects: [attack()],
    modifiers: [add('attack-damage', per('blow', up(0.75, 1)))],
  })),
  rally: technique('Rally', (up) => ({
    cost: { stamina: up(3, 1) },
    effects: [give('wizard', 'ward', up(6, 13), 1), encore('wizard')],
  })),
  'iron-weight': technique('Iron Weight', (up) => ({
    ...swing(5),
    effects: [give('hero', 'ward', up(3, 5), 0.5), attack()],
    modifiers: [add('attack-damage', per(points('hero', 'ward'), up(0.7, 1)))],
  })),
  'dig-in': technique('Dig In', (up) => ({
    cost: { stamina: 4 },
    needs: bears('hero', 'poise'),
    effects: [
      give('field', 'ward', { amount: up(6, 10), ...per(points('hero', 'poise'), 0.6) }),
      clear('hero', 'poise'),
      encore('hero'),
    ],
  })),
};
