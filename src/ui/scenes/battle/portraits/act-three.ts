import { type Gallery, portrait } from './portrait';

/** The archive, the glacier, the pit and the sanctum. */
// prettier-ignore
export const ACT_THREE: Gallery = {
  'oak-lectern': portrait('beast', 'o', 'gold', String.raw`
      ____ ____
     /=o==Y==o=\
     '---| |---'
       _/___\_
  `),
  'red-censor': portrait('bone', '#', 'danger', String.raw`
       .---.   /)
      |#####| //
       \_-_/ //
      /=##==\V
  `),
  erratum: portrait('bone', 'x^', 'danger', String.raw`
      ._______
      | o  x |\
      | teh^  |
      |/\/\/\/'
  `),
  'swollen-index': portrait('magic', 'AZ', 'gold', String.raw`
      _/|_/|_/|_
     ((  A  Z  ))
     ((VvVvVvVv))
     ((========))
  `),
  'loose-leaf': portrait('bone', 'o', 'danger', String.raw`
      ~   ____
         /o o/
     ~  /===/
        '--'
  `),
  'head-librarian': portrait('boss', 'O', 'gold', String.raw`
       _(@)_  |-|
      (-O^O-) |-|
      _\ ! /_ |-|
     [=]\|/[=]|-|
  `),
  'ice-sleeper': portrait('ice', 'zZ', 'text', String.raw`
      ______ z Z
     /_____/|___
    | (- -) ~~ /|
    |__\o/_(__)|/
  `),
  'hoar-widow': portrait('ice', '*', 'text', String.raw`
       ./^^^\.
      //(* *)\\
     //| \-/ |\_E
     ||/|'|'|\|
  `),
  'hanging-icicle': portrait('ice', 'o', 'text', String.raw`
     ===========
      V\ o o /V
        \ - / '
         \ /
  `),
  'sleet-wolf': portrait('ice', '*', 'text', String.raw`
     / /\___/\ /
      <  * *  >
     / \\ v // /
        \VwV/
  `),
  'snow-mason': portrait('text', 'o>', 'fire', String.raw`
       _[_]_
      ( o o )  />
     (   :   )/
    [__][__][__]
  `),
  'rime-leech': portrait('ice', '*', 'text', String.raw`
      .vvv.
     (> * <)_^_
      '^^^') ) )^
        <_(_(_(_/
  `),
  'frozen-mammoth': portrait('boss', '*', 'ice', String.raw`
      _.*/^\*._
     (;( o o );)
    (\ ;\| |/; /)
     \\_/(_/\_//
  `),
  debtor: portrait('bone', '$', 'gold', String.raw`
        .-.  .-.
       (; ;) |$|
       /)~(\_|$|
     o=d   b '~'
  `),
  'pit-gaoler': portrait('monster', '*F', 'gold', String.raw`
       .|||||.
       ||*|*||
     o/#######\O
     8 |#| |#| FF
  `),
  'false-martyr': portrait('bone', '=', 'gold', String.raw`
        .===.
     \  (^ o)  /
      \__\-/__/
     >>--|+|-->
  `),
  'pit-glutton': portrait('monster', '*', 'gold', String.raw`
    Y  .*-*.   |)
    | /VVVVV\  |
    (( \^^^/  ))
     (___,____)
  `),
  penitent: portrait('bone', 'x', 'danger', String.raw`
         .-. ,-.
        (u_u)| ;;
       /x/x/\| xx
      (__/\__)
  `),
  'smiling-tempter': portrait('monster', '$', 'gold', String.raw`
       ,_____,
      ( ^   ^ )
       \'www'/ $
       /|>o<|\_/
  `),
  'grand-usurer': portrait('boss', '$', 'gold', String.raw`
     (\_n_/) _T_
     ( $ $ )/ | \
     /\_w_/\U | U
    /$$|:|$$\_|_
  `),
  'brass-moon': portrait('gold', 'o', 'text', String.raw`
        .--.
       / o(
       \  <(
        '--'-+
  `),
  'black-orrery': portrait('boss', 'oO*', 'gold', String.raw`
     o.-"""""-.
    ( .-(###)-.O)
     '-*._|_..-'
       _/=|=\_
  `),
  'slow-follower': portrait('boss', '.', 'text', String.raw`
        /"""\
      _| . . |_
     / |     | \
    /|\ || || /|\
  `),
};
