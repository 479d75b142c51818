import { type Gallery, portrait } from './portrait';

/** Vermin, goblins and beasts. */
// prettier-ignore
export const LIVING: Gallery = {
  'plague-rat': portrait('beast', 'o', 'danger', String.raw`
       .--.()_()
     .' ;  (o o)
    ( (_,__=\v/=
     '~ m m  "
  `),
  'cave-bat': portrait('beast', 'o', 'danger', String.raw`
     _  A___A  _
    / \( o o )/ \
    |/\ \v"v/ /\|
    '  \/'-'\/  '
  `),
  'web-spinner': portrait('monster', 'o8', 'danger', String.raw`
      _   |   _
     / \.-+-./ \
     /\( o8o )/\
    / /\ )"( /\ \
  `),
  'spell-moth': portrait('magic', '@', 'gold', String.raw`
    .-._ \ / _.-.
    \(@)\(")/(@)/
     >-- {#} --<
     \_.' V '._/
  `),
  spiderling: portrait('monster', 'o', 'danger', String.raw`
       _  |  _
      /_\(oo)_\
      / / "" \ \
  `),
  cutpurse: portrait('slime', '$', 'gold', String.raw`
        .-^-.
     <\(=e=e=)/>
        \_w_/ _o
        /| |\($)
  `),
  shieldbearer: portrait('slime', '#O', 'bone', String.raw`
      <(e_e)>  ^
     .#######. |
     |###O###|=|
     '#######' |
  `),
  shaman: portrait('slime', '*Y', 'magic', String.raw`
       \Y Y/   *
     <\(e e)/>(_)
        \O/ __/|
       /;;;\   |
  `),
  sapper: portrait('slime', '*%', 'fire', String.raw`
     <(O,o)>  ,%*
       \W/ .-(-.
      /| |=|XXX|
       d b '---'
  `),
  jackal: portrait('beast', 'o', 'gold', String.raw`
       |\ |\
      /  'o'-._
     /;  ,vvvv'
    /;;  \^^^'
  `),
  tusker: portrait('beast', 'JL', 'bone', String.raw`
      |\,;;;,/|
     ( \.   ./ )
     \L ( : ) J/
      "'-'-'-'"
  `),
  'cave-bear': portrait('beast', 'o', 'gold', String.raw`
      O.-"""-.O
     ; -o _ o- ;
    ,'.  (Y)  .',
    VVV'-v-v-'VVV
  `),
  basilisk: portrait('slime', '@', 'gold', String.raw`
      _/\/\/\_
    <'_@     )\
     vvv=-.  ) )
     (____(__.'-=
  `),
};
