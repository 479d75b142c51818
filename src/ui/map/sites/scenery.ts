import type { View } from '../../../game/views';
import { type Portrait, heroPortrait } from '../../battle/portraits';
import { portrait } from '../../battle/portraits/portrait';

export type SiteView = Extract<View, { scene: 'relic-choice' | 'shop' | 'camp' | 'challenge' }>;

// prettier-ignore
const STALL = portrait('beast', '$!o', 'gold', String.raw`
   /\/\/\/\/\/\
   |   .--.   |
   |  ( oo )  |
   |! /\--/\ $|
   [==========]
`);

// prettier-ignore
const CAMPFIRE = portrait('beast', "()'.,", 'fire', String.raw`
      .  ' .
       ( ,)
     ,) (  ('
     ( (,) ))
   o=><=##=><=o
`);

// prettier-ignore
const ALTAR = portrait('bone', '*%', 'magic', String.raw`
    *   %   *
   [=========]
     |_|_|_|
`);

export function pictureOf(view: SiteView): Portrait {
  if (view.scene === 'challenge') return heroPortrait(view.rival.name);
  return { 'relic-choice': ALTAR, shop: STALL, camp: CAMPFIRE }[view.scene];
}
