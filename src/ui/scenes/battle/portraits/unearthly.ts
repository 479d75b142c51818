import { type Gallery, portrait } from './portrait';

/** Spirits and fiends, and the Campaign's monsters. */
// prettier-ignore
export const UNEARTHLY: Gallery = {
  wisp: portrait('ice', '*+', 'text', String.raw`
      +   )   .
     .  (( )  *
       ( ' ' )
     *  '-.(  +
  `),
  shade: portrait('necrotic', '<>', 'text', String.raw`
        .:::.
       ::<:>::
     .:':::::':.
     :  ':::'  :
  `),
  banshee: portrait('ice', '0', 'text', String.raw`
     ~~/'"""'\~~
    ~~(( ; ; ))~~
     ~ )) 0 (( ~
      ((/'-'\))
  `),
  echo: portrait('magic', 'oO', 'text', String.raw`
      , .---. ,
    ( ( |o o| ) )
    ( ( | O | ) )
      ' '. .' '
  `),
  'war-drummer': portrait('monster', 'o', 'gold', String.raw`
     o  (\_/)  o
      \ (>,<) /
       \=====/
       |\/\/\|
  `),
  gargoyle: portrait('bone', '*', 'danger', String.raw`
    /\  ).-.(  /\
    ||\( *v* )/||
    |/\ \WWW/ /\|
     [_mm___mm_]
  `),
  hellhound: portrait('monster', '*()', 'fire', String.raw`
     ( )\ )/\ (
      )/ *  *\ )
     ( \  __  '.
      ) \/VVVVV'
  `),
  tormentor: portrait('monster', '*', 'gold', String.raw`
      \\_ _//  _
       (* *)  / )
      x\ m /x/ (
      /|XXX|'   )
  `),
  reaver: portrait('monster', '*', 'gold', String.raw`
     (\_ _/) /|\
      \*V*/ ( | )
     /#\w/#\ \|/
    (#/|#|\#)=|
  `),
  imp: portrait('monster', '*', 'gold', String.raw`
       (,   ,)
     ^\ )* *( /^
       \ \w/ /  A
        _/ \_\_/
  `),
  ghoul: portrait('slime', '@', 'gold', String.raw`
        ,.;;.,
       ( @  . )
      _ \nunu/ _
     /||\)--(/||\
  `),
  ogre: portrait('beast', '@', 'gold', String.raw`
       .-""-. /%\
     c( @  - )\%/
      (_A__A_) H
     /(  ..  )\H
  `),
};
