import type { Content } from '../schema/content';

// prettier-ignore
export const FLOORS: Content['floors'] = [
  { themes: ['halls'],          packs: [1, 1, 2, 2], hp: 17, blow: { min: 3, max: 5 },   armour: 2, sites: ['altar'] },
  { themes: ['halls', 'caves'], packs: [2, 2, 2, 2], hp: 20, blow: { min: 5, max: 7 },   armour: 2, sites: ['campfire', 'rival'], captive: 'ice', vault: true },
  { themes: ['crypt', 'ruins'], packs: [2, 2, 3, 3], hp: 24, blow: { min: 7, max: 9 },   armour: 2, sites: ['merchant'], captive: 'necrotic' },
  { themes: ['caves'],          packs: [2, 3, 3],    hp: 28, blow: { min: 9, max: 11 },  armour: 2, sites: ['campfire'], captive: 'radiant', boss: 'broodmother' },
  { themes: ['ruins', 'crypt'], packs: [2, 3, 3, 3], hp: 32, blow: { min: 10, max: 12 }, armour: 3, sites: [], vault: true },
  { themes: ['crypt', 'caves'], packs: [2, 3, 3, 3], hp: 36, blow: { min: 11, max: 13 }, armour: 3, sites: ['campfire', 'merchant'] },
  { themes: ['caves', 'ruins'], packs: [2, 3, 3, 3], hp: 40, blow: { min: 12, max: 14 }, armour: 3, sites: ['rival'], vault: true },
  { themes: ['halls'],          packs: [3, 3, 3],    hp: 43, blow: { min: 12, max: 15 }, armour: 3, sites: ['campfire'], boss: 'iron-warden' },
  { themes: ['ruins', 'caves'], packs: [2, 3, 3, 3], hp: 45, blow: { min: 12, max: 15 }, armour: 3, sites: ['merchant', 'altar'] },
  { themes: ['crypt'],          packs: [3, 3, 3],    hp: 49, blow: { min: 13, max: 16 }, armour: 3, sites: ['campfire'], vault: true },
  { themes: ['sanctum'],        packs: [3, 3],       hp: 50, blow: { min: 12, max: 15 }, armour: 3, sites: [], boss: 'hollow-king' },
];

export const DESCENT: Content['descent'] = {
  firstWizard: 'fire',
  startingItems: ['stamina-tonic', 'fire-bomb', 'phoenix-feather'],
  startingRevives: 1,
  victoryStamina: 14,
  fleeing: { goldPercent: 33, stamina: 12 },
  lastStandPercent: 30,
  groundBonusPercent: 30,
  corridorReach: 2,
  mostMonsters: 4,
  elite: { hpPercent: 190, blowPercent: 120, experience: 3 },
  bossExperience: 8,
  perFloor: { items: 2, goldPiles: 2, traps: 3 },
  relicsOffered: 3,
  merchant: { items: 5, staple: 'healing-draught', relicPrice: 110 },
  campRest: { hero: 35, wizards: 50 },
  rival: {
    names: ['Sable the Bold', 'Wren Ironhand', 'Odo the Lucky', 'Dame Quill', 'Brask'],
    stakePerFloor: 10,
  },
  packs: {
    asleepPercent: 45,
    hearing: 4,
    wakePercent: 15,
    noticing: 6,
    patience: 6,
    sprintPercent: 35,
    dazedTurns: 10,
  },
};

export const GROUNDS: Content['grounds'] = {
  stone: { name: 'stone', favours: null },
  water: { name: 'water', favours: 'ice' },
  grass: { name: 'dry grass', favours: 'fire' },
  grave: { name: 'graves', favours: 'necrotic' },
  shrine: { name: 'a shrine', favours: 'radiant' },
};

export const LANDMARKS: Content['landmarks'] = {
  gold: { name: 'Gold', glyph: '$', flavour: 'Its last owner has no further plans for it.' },
  key: {
    name: 'Vault Key',
    glyph: '-',
    flavour: 'Heavy, cold, and cut for one lock on this floor.',
  },
  gate: { name: 'Vault Gate', glyph: '=', flavour: 'The bars are there to protect you.' },
  captive: {
    name: 'Captive Wizard',
    glyph: '@',
    flavour: 'Chained up, and extremely ready to help.',
  },
  altar: {
    name: 'Altar',
    glyph: '%',
    flavour: 'Three gifts lie on it. It is watching how many you take.',
  },
  merchant: {
    name: 'Merchant',
    glyph: '@',
    flavour: 'No refunds. Nobody has ever come back for one.',
  },
  campfire: { name: 'Campfire', glyph: '&', flavour: 'There is wood enough for one night.' },
  tale: { name: 'Event', glyph: '?', flavour: 'Something here is waiting to be decided.' },
  rival: {
    name: 'Rival',
    glyph: '@',
    flavour: 'Another hero, with a purse and something to prove.',
  },
  obelisk: {
    name: 'Obelisk',
    glyph: '}',
    flavour: 'It hums, and something on the stairs hums back.',
  },
};
