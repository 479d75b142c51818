import { type Gallery, portrait } from './portrait';

/** The crypt, the ruins and the foundry. */
// prettier-ignore
export const ACT_TWO: Gallery = {
  sexton: portrait('bone', '*', 'ice', String.raw`
      _===_   T
      (* *)   |
     /\_n_/\_[_]
     |;;;;;| \_/
  `),
  embalmer: portrait('bone', '*', 'magic', String.raw`
       .===.  _
      (=*=*=)| |
     -/=====\(_)
      |=/=\=|
  `),
  bloater: portrait('slime', 'x', 'text', String.raw`
     o  (x x)  O
      .-'-o-'-.
     (    .    )
      '._____.'
  `),
  'pale-eel': portrait('ice', 'o*', 'gold', String.raw`
     *  .--.___
       / .-.o__<
    \  \ \    *
    ~'~~'~'~~~~
  `),
  anchorite: portrait('ice', '*', 'text', String.raw`
      .-.     O
     (* *)oo-+-
     /\"/\ \ | /
    ~|;;;|~~\_/~
  `),
  mourner: portrait('necrotic', "'", 'ice', String.raw`
        .-^-.
       /|' '|\
      /||'o'||\
     ~~~\\_//~~~
  `),
  'drowned-abbess': portrait('boss', '*+', 'ice', String.raw`
      \__.+.__/
       ||* *||  o
      /||\o/||\_|
    ~~~|~~+~~|(_)
  `),
  caryatid: portrait('bone', '*', 'gold', String.raw`
     /=========\
      \\(* *)//
        \)_(/
        |||||
  `),
  'stone-archer': portrait('bone', '>', 'gold', String.raw`
       .-.   |\
      (- o)  | )
     <=\_/=--+->
      [/_\]  |/
  `),
  'marble-orator': portrait('bone', 'o', 'gold', String.raw`
        ,^,   _/
      /\\  \_/
     (-o)\\\|
      [_______]
  `),
  'clay-legionary': portrait('beast', '*', 'danger', String.raw`
       ,|||,   A
       [* *]   |
     .---.|\___|
     |_X_|/\   |
  `),
  'bronze-rider': portrait('gold', 'o', 'text', String.raw`
       (o)/ /\_
      _/|__/ o_)
    ~(__|___/
      /\   /\
  `),
  vulture: portrait('beast', 'o', 'danger', String.raw`
        __ ,-.
       /  \\ o\
      /;;;;WW 'V
     //;;/_m_m_
  `),
  bailiff: portrait('monster', '$*', 'gold', String.raw`
    (\_n_/) ___
     (* *) |~~~|
    /\_-_/\|~$~|
    |_|:|_|'---'
  `),
  'gilded-champion': portrait('boss', '*', 'gold', String.raw`
      ,((())  |||
      [*|*]   '+'
    ##/\=/\____|
    ##|/_\|    |
  `),
  boiler: portrait('gold', '@o', 'fire', String.raw`
      o O _||_
      .--'----'.
     =| (@) (/)|
      '-[####]-'
  `),
  lodestone: portrait('monster', 'NS*', 'text', String.raw`
     [N] * * [S]
     | |  *  | |
     \ '.___.' /
      '._o_o_.'
  `),
  riveter: portrait('gold', '@', 'danger', String.raw`
      _[@]_
     |: : :|==>-
     |:_:_:|'
      (ooo)
  `),
  crucible: portrait('bone', '~*', 'fire', String.raw`
     *  ~~~~~ *
     c\~~~~~~~/>
       \_o_o_/ *
       _/   \_
  `),
  'slag-heap': portrait('bone', '*~', 'fire', String.raw`
         .--.
       ./* * \_
     _/ ~\__~  \
    (~~__~~~__~~)
  `),
  'soot-cloud': portrait('necrotic', '*', 'fire', String.raw`
       .%%%.%%.
     %%%(*)%(*)%
      '%%%%%%%%'
       : .' : .
  `),
  stoker: portrait('bone', '*^', 'fire', String.raw`
       ^^^
      (* *)  ^^^
     /|\=/\__\_/
      |/ \|
  `),
  clinker: portrait('bone', '*', 'fire', String.raw`
        \ ' /
        <*_*>
         ' '
  `),
};
