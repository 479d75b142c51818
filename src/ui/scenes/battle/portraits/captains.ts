import { type Gallery, portrait } from './portrait';

// prettier-ignore
export const CAPTAINS: Gallery = {
  'longcase-clock': portrait('beast', 'oO', 'gold', String.raw`
      _/^^^\_
      |(o|o)|
     \| \   |/
      |__O__|
  `),
  'blind-olm': portrait('bone', '}{', 'danger', String.raw`
     }}.-.{{
     }(- -){  _
       \w \__/ )
       m\___m_/
  `),
  'prize-marrow': portrait('slime', '1o', 'gold', String.raw`
       _____,@
     /(o o) ( \
    ( ( ww(1)( )
     \_(__/\(_/
  `),
  ferryman: portrait('necrotic', 'o', 'gold', String.raw`
        /\    /
       (oo)  /
       /||\=/
    \_/____\/__/
  `),
  'drop-hammer': portrait('text', '*o', 'fire', String.raw`
     .===#===.
     | [o_o] |
     |*     *|
     |_\===/_|
  `),
  'city-founder': portrait('bone', 'o', 'gold', String.raw`
       vVVv
       (oo)___>
      /|##|
     [_MDCX_]
  `),
  bookbinder: portrait('bone', 'o', 'danger', String.raw`
       (@)   .-.
      (o-o) /  ;
      /|=|\/  ;
     [=====]
  `),
  'calving-berg': portrait('ice', 'o', 'text', String.raw`
        /\/\
       /o o \ /\
      / ^^^ //  \
    ~/_____/~\__/
  `),
  assessor: portrait('monster', '$o', 'gold', String.raw`
      )\_/( _._
      (o-O)/ | \
      /|:|\$ | $
      _|_|_ _|_
  `),
};
