import type { DraftView, RelicChoiceView, TaleView, View } from '../../../../game/views';
import { type Portrait, rivalPortrait } from '../../battle/portraits';
import { portrait } from '../../battle/portraits/portrait';

export type SiteView = Extract<
  View,
  { scene: 'draft' | 'relic-choice' | 'shop' | 'camp' | 'challenge' | 'tale' }
>;

/** These offer a few things whose rules are shown together. */
export const hasCards = (view: SiteView): view is DraftView | RelicChoiceView | TaleView =>
  ['draft', 'relic-choice', 'tale'].includes(view.scene);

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

// prettier-ignore
const GRAND_STALL = portrait('beast', '$!?*o', 'gold', String.raw`
     ___________________________________
    /  /  /  /  /  /  |  \  \  \  \  \  \
   /__/__/__/__/__/___|___\__\__\__\__\__\
   \__/\__/\__/\__/\_____/\__/\__/\__/\__/
    ||   |          .---.          |   ||
    ||  (*)        / ___ \        (*)  ||
    ||            | (o o) |            ||
    ||  ! ? !    _/\ \_/ /\_      $    ||
    || [_____]  (___)'-'(___)   $$$$$  ||
   [=====================================]
    |_|___|___|___|___|___|___|___|___|_|
`);

// prettier-ignore
const GRAND_CAMPFIRE = portrait('beast', "()'.,", 'fire', String.raw`
             .      '
         '      (       .
            ,    )  '
         .  )   ( (   ,
           ( ) ,)  ) (   '
        ,  ) (( ( ( ) )
        ) ( ( ) ,) ( ( (,
       ( ( ) ( (  ) ) ) ))
     o==\\==><=###=><==//==o
   oO0o_//_o0Oo___oO0o_\\_o0Oo
`);

// prettier-ignore
const GRAND_ALTAR = portrait('bone', "*%.'o", 'magic', String.raw`
                 ___
               /  o  \
      '        \ ___ /        '
      !     .           .     !
     | |   \|/   \|/   \|/   | |
     | |    *     %     *    | |
   [=============================]
      |_|_  /\  _____  /\  _|_|
      |_|_  \/ |_____| \/  _|_|
    _/_________________________\_
`);

// prettier-ignore
const CROSSED_SWORDS = portrait('bone', 'O*', 'gold', String.raw`
   |\         /|
    \\   *   //
     \\     //
      \\   //
       \\ //
        \X/
       // \\
    \_//   \\_/
     //\   /\\
    O/       \O
`);

// prettier-ignore
const GRAND_BOOK = portrait('bone', '*~', 'gold', String.raw`
          '     *      '
     *   _____     _____    *
      .-'     '-.-'     '-.
     /  ~~~~~~~ | ~~~~~~~  \
    /  ~~~~~~   |  ~~~~~~~  \
   /__________ _|_ __________\
   [__________\___/__________]
              |   |
             _|___|_
           _/_______\_
`);

// prettier-ignore
const SIGNPOST = portrait('beast', '?*', 'info', String.raw`
          *   .-.
        ______| |_______
       <   ?  | |   ?   |
        '-----| |-------'
       _______| |______    *
      |   ?   | |   ?  >
      '-------| |-----'
              | |
           __/___\__
`);

/** What the party gathers round, on a screen with room for it. */
export function centrepieceOf({ scene }: SiteView): Portrait {
  return {
    draft: GRAND_BOOK,
    'relic-choice': GRAND_ALTAR,
    shop: GRAND_STALL,
    camp: GRAND_CAMPFIRE,
    challenge: CROSSED_SWORDS,
    tale: SIGNPOST,
  }[scene];
}

/** A draft and an event have none, since their cards need all the room. */
export function pictureOf(view: SiteView): Portrait | null {
  if (view.scene === 'challenge') return rivalPortrait(view.hero, view.rival);
  return { draft: null, tale: null, 'relic-choice': ALTAR, shop: STALL, camp: CAMPFIRE }[
    view.scene
  ];
}
