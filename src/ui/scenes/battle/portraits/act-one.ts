import { type Gallery, portrait } from './portrait';

/** The halls, the caves and the garden. */
// prettier-ignore
export const ACT_ONE: Gallery = {
  bully: portrait('slime', '#', 'bone', String.raw`
     <(>_e)>  _
     __\ww/__(#)
    (  |  |  _/
    (#)|__|
  `),
  lookout: portrait('slime', 'O', 'gold', String.raw`
        _.,._
     <\(e O=====
        \o/_/
        /|\
  `),
  'hungry-chest': portrait('beast', 'o$', 'gold', String.raw`
      .-------.
     /_o_____o_\
      VVVV$VVVV
     [^^^^^^^^^]
  `),
  'walking-candle': portrait('bone', '()', 'fire', String.raw`
          ()
        .-||-.
        |;o o|
      c(__/\__)
  `),
  'creeping-rug': portrait('monster', 'o', 'gold', String.raw`
        ______
       /o  o /)
     =/<><><>/
     =\_/\__/=
  `),
  'busy-broom': portrait('beast', 'o', 'text', String.raw`
         ||
     \_ o||o _/
     . /====\ .
    : /||||||\ :
  `),
  'goblin-baron': portrait('boss', 'eo', 'gold', String.raw`
      <\(e_e)/>
     o-/|e e|\-o
     o-/|e e|\-o
       /_d_b_\
  `),
  'cave-tick': portrait('beast', 'o', 'danger', String.raw`
      \ .---. /
     --(  :  )--
     --(_____)--
      / (o.o) \
  `),
  'shy-snail': portrait('beast', 'o', 'gold', String.raw`
      .---.  o o
     / .-. \ \ /
     \ '@' /_| |
    <_'---'____/
  `),
  limpet: portrait('bone', 'o', 'gold', String.raw`
         /\
       /'||'\
     /_/_||_\_\
     ~~ o  o ~~
  `),
  'lantern-slug': portrait('slime', '*', 'gold', String.raw`
      \ | /  o o
     - ***.   V
      /****\_/ |
     <_________/
  `),
  flytrap: portrait('slime', 'V^', 'bone', String.raw`
      .--------.
     (  VVVVVVV
      '.^^^^^^^.
     <>_)(_<>
  `),
  'bramble-hedge': portrait('slime', 'o', 'danger', String.raw`
     ,x%x,%x%x,
    x%(o)%%(o)%x
    %x%%x/\%x%x%
     || x||x ||
  `),
  dandelion: portrait('bone', '*', 'text', String.raw`
      *\*|*/*  *
     *-( oo )-*
      */*|*\* *
      \\_|_//
  `),
  poppy: portrait('monster', 'z', 'text', String.raw`
      .-.-.   z
     ( -.- )z
      '-.-'\
        <>_|_<>
  `),
  mistletoe: portrait('slime', 'o', 'text', String.raw`
     ===.=.====
     (\ /Y\ /)
      \)ooo(/
      (/ o \)
  `),
  seedling: portrait('slime', 'o', 'text', String.raw`
        (\ /)
         \Y/
       _(o.o)_
  `),
  'strangler-fig': portrait('boss', '*', 'gold', String.raw`
    ,%%%%%%%%%%%,
    '%\\(* *)//%'
     ( )\\=//( )
    _/_//|X|\\_\_
  `),
};
