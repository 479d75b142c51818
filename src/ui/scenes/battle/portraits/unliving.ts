import { type Gallery, portrait } from './portrait';

/** Oozes, the undead and constructs. */
// prettier-ignore
export const UNLIVING: Gallery = {
  puffball: portrait('slime', '*:', 'gold', String.raw`
     *  .---.  :
      .' : : '. *
     (  ^ u ^  )
      '-.___.-'
  `),
  'splitting-slime': portrait('slime', 'oO', 'text', String.raw`
      .--. .--.
     / o  V  O \
    (  -' : '-  )
    '~.__.^.__.~'
  `),
  'caustic-jelly': portrait('slime', '+|', 'bone', String.raw`
      ._+__+__.
     /  |  | + \
    (  o   o |  )
     ';';~~~;';'
  `),
  'mould-hulk': portrait('slime', 'T', 'gold', String.raw`
      T,;T;,T,
     ;%( - - )%;
    ;%%%\_=_/%%%;
    (m) %%%%% (m)
  `),
  slimelet: portrait('slime', 'o', 'text', String.raw`
         .-,
        /o o\
       (__^__)
  `),
  skeleton: portrait('bone', '@', 'danger', String.raw`
        .---.   /
       ( @^@ ) /
        |HHH| +
      o-=(|)=-'
  `),
  'barrow-wight': portrait('bone', '*', 'ice', String.raw`
       _n_n_n_
      //*   *\\
     ,|| \=/ ||,
    E'/|;;;;;|\'3
  `),
  bonecaller: portrait('necrotic', '*8', 'bone', String.raw`
        /"\   (8)
       /* *\   |
     \/\_m_/\__|
      /;;|;;\  |
  `),
  vampire: portrait('bone', '*v', 'danger', String.raw`
     |\ .-V-. /|
     | ( * * ) |
      \ \v-v/ /
     /\/\_Y_/\/\
  `),
  'bone-servant': portrait('bone', '@', 'danger', String.raw`
         .--.
        (@^x )
      w_ HH'_
        \=|= m
  `),
  'clockwork-sentry': portrait('gold', '@', 'danger', String.raw`
        [=@=]   ^
     8-.|___|.  |
     8-|(o)(o)|=|
        /_|_\   |
  `),
  'warding-idol': portrait('bone', '<>*', 'magic', String.raw`
      \ _===_ /
     - |<*|*>| -
      /| [_] |\
      _|#####|_
  `),
  'mirror-golem': portrait('ice', '*', 'text', String.raw`
        /\*/\
      _ \_^_/ _*
     /_/|// |\_\
    *\/ |_//| \/
  `),
  juggernaut: portrait('bone', '*', 'fire', String.raw`
     o0 _____ 0o
     ||[_*_*_]||
    <|=#######=|>
    (O)VVVVVVV(O)
  `),
};
