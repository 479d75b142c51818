import type { ThingKind } from '../core/events';
import type { Described } from './lookup';

/** What stands on the map, apart from packs, items and traps, which have tables of their own. */
export const LANDMARKS: Readonly<Record<Exclude<ThingKind, 'pack' | 'item' | 'trap'>, Described>> =
  {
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
    rival: {
      name: 'Rival',
      glyph: '@',
      flavour: 'Another hero, with a purse and something to prove.',
    },
  };

export const RELICS_OFFERED = 3;
export const MERCHANT = { items: 5, relicPrice: 110 } as const;

/** What resting at a campfire restores, in percent of the maximum. */
export const CAMP_REST = { hero: 35, wizards: 50 } as const;

export const RIVAL = {
  names: ['Sable the Bold', 'Wren Ironhand', 'Odo the Lucky', 'Dame Quill', 'Brask'],
  format: 'knockout',
  stakePerFloor: 10,
} as const;
