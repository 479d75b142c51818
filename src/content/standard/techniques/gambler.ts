import type { Content } from '../../schema/content';
import {
  add,
  atLeast,
  attack,
  bears,
  clear,
  damage,
  encore,
  give,
  per,
  percent,
  points,
  soften,
  stamina,
  under,
  when,
} from '../../shorthand';
import { BLOCK, parry, swing, techniqueOf } from '../both-forms';

const technique = techniqueOf('gambler');

/** A gambler makes bad rolls the monsters' problem, saves good ones for a jackpot, or rides on luck. */
export const GAMBLER: Content['techniques'] = {
  'bad-beat': technique('Bad Beat', (up) => ({
    ...parry(3),
    effects: [soften('target', per('shortfall', up(0.8, 1.2))), give('hero', 'luck', 3)],
  })),
  palm: technique('Palm', (up) => ({
    cost: { stamina: up(3, 1) },
    plus: 'agility',
    needs: { ...bears('hero', 'banked'), not: true },
    effects: [give('hero', 'banked', per('roll')), give('hero', 'luck', up(2, 3)), encore('hero')],
  })),
  'sleeved-ace': technique('Sleeved Ace', (up) => ({
    ...swing(5),
    effects: [attack(up(140, 170)), clear('hero', 'banked')],
    modifiers: [add('attack-damage', per(points('hero', 'banked'), up(1.3, 1.8)))],
  })),
  'low-blow': technique('Low Blow', (up) => ({
    ...swing(6),
    effects: [attack()],
    modifiers: [
      add('attack-damage', per('shortfall', up(1.1, 1.8))),
      when(atLeast('roll', 11), percent('attack-damage', -50)),
    ],
  })),
  'double-down': technique('Double Down', (up) => ({
    ...swing(8),
    effects: [attack()],
    modifiers: [
      when(atLeast('roll', up(13, 11)), percent('attack-damage', 95)),
      when(under('roll', up(13, 11)), percent('attack-damage', -100)),
    ],
  })),
  'fan-of-knives': technique('Fan of Knives', (up) => ({
    cost: { stamina: 7 },
    plus: 'agility',
    effects: [damage('monsters', { perFloor: 0.3, ...per('roll', up(1.3, 1.7)) })],
  })),
  'snake-eyes': technique('Snake Eyes', (up) => ({
    ...swing(6),
    effects: [
      attack(up(100, 120)),
      when(under('roll', up(7, 9)), give('target', 'stunned', 1)),
      when(under('roll', up(7, 9)), give('target', 'brittle', 2)),
    ],
  })),
  hedge: technique('Hedge', (up) => ({
    ...parry(3),
    effects: [BLOCK, give('hero', 'banked', per('shortfall'))],
    modifiers: [add('block', up(5, 12))],
  })),
  'side-bet': technique('Side Bet', (up) => ({
    ...swing(5),
    effects: [attack(80), give('wizard', 'focus', per('shortfall', up(1.2, 1.8)))],
  })),
  'due-a-win': technique('Due a Win', (up) => ({
    ...swing(5),
    effects: [attack(up(115, 140)), when(under('roll', 11), give('hero', 'luck', up(3, 5)))],
  })),
  'cash-out': technique('Cash Out', (up) => ({
    cost: { stamina: 4 },
    target: 'monster',
    needs: bears('hero', 'luck'),
    effects: [
      damage('target', per(points('hero', 'luck'), up(4.5, 5.5))),
      clear('hero', 'luck'),
      encore('hero'),
    ],
  })),
  rake: technique('Rake', (up) => ({
    ...swing(6),
    effects: [
      attack(up(120, 145)),
      when({ is: 'slain' }, { do: 'gold', amount: 5, perFloor: 0.5 }),
      when({ is: 'slain' }, stamina(5)),
    ],
  })),
  raise: technique('Raise', (up) => ({
    ...swing(5),
    needs: atLeast('gold', 4),
    effects: [attack(up(110, 125)), { do: 'gold', amount: -4 }],
    modifiers: [add('attack-damage', per('gold', up(0.07, 0.09)))],
  })),
  bluff: technique('Bluff', (up) => ({
    cost: { stamina: 7 },
    plus: 'agility',
    effects: [
      soften('monsters', per('shortfall', up(0.5, 0.8))),
      when(under('roll', 4), give('monsters', 'weak', 2)),
    ],
  })),
  'hot-streak': technique('Hot Streak', (up) => ({
    ...swing(4),
    effects: [attack(up(85, 95)), when(atLeast('roll', up(14, 13)), encore('hero'))],
  })),
};
