import type { Content } from '../schema/content';

const d20 = { min: 1, max: 20 };

export const HEROES: Content['heroes'] = {
  health: 50,
  stamina: 25,
  stock: { strength: 5, agility: 5 },
  dice: [12, 10, 8],
  guard: d20,
  restDice: [6, 8, 10],
  highRoll: 16,
  moves: {
    attack: {
      name: 'Attack',
      cost: { stamina: 6 },
      target: 'monster',
      roll: d20,
      plus: 'strength',
      effects: [{ do: 'attack', to: 'target' }],
    },
    defend: {
      name: 'Defend',
      cost: { stamina: 4 },
      target: 'striker',
      roll: d20,
      plus: 'agility',
      effects: [{ do: 'block' }],
    },
  },
  statusAfterBlock: 'winded',
};

export const WIZARDS: Content['wizards'] = {
  names: { fire: 'Fire', ice: 'Ice', necrotic: 'Necrotic', radiant: 'Radiant' },
  slots: { 2: { casts: 3, needsLevel: 2 }, 3: { casts: 2, needsLevel: 4 } },
  specialLevel: 4,
  swapLevel: 1,
};

export const TRACKS: Content['tracks'] = {
  'campaign-wizard': [
    { maxHp: 10, needed: 1 },
    { maxHp: 18, needed: 1 },
    { maxHp: 25, needed: 1 },
    { maxHp: 34, needed: 1 },
    { maxHp: 46, needed: null },
  ],
  'descent-wizard': [
    { maxHp: 10, needed: 4 },
    { maxHp: 18, needed: 42 },
    { maxHp: 25, needed: 135 },
    { maxHp: 34, needed: 330 },
    { maxHp: 46, needed: null },
  ],
  'descent-hero': [
    { maxHp: 50, needed: 6 },
    { maxHp: 54, needed: 18, strength: 1 },
    { maxHp: 58, needed: 34, strength: 1 },
    { maxHp: 62, needed: 56, agility: 1 },
    { maxHp: 66, needed: 72, strength: 1 },
    { maxHp: 70, needed: 88, strength: 1 },
    { maxHp: 75, needed: 110, strength: 1 },
    { maxHp: 80, needed: 150, agility: 1 },
    { maxHp: 85, needed: 160, strength: 1 },
    { maxHp: 90, needed: null, strength: 2 },
  ],
};
