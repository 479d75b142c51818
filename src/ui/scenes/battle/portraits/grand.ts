import { type Gallery, portrait } from './portrait';

/** The bosses at full size: seven rows, which the smallest screen has room for. */
// prettier-ignore
export const GRAND: Gallery = {
  broodmother: portrait('boss', 'o8O', 'danger', String.raw`
         __      .-%%%%%-.      __
      __/  \   .%%%%\ /%%%%.   /  \__
     /  \   \ (%%%%%/ \%%%%%) /   /  \
    /  __\   \_'%%.-----.%%'_/   /__  \
    | /   \____( o8O 8 O8o )____/   \ |
    | |   /   __\  _   _  /__   \   | |
    ' |  /   /   \/ \_/ \/   \   \  | '
  `),
  'iron-warden': portrait('boss', '*', 'fire', String.raw`
             __|^^^|__      .-------.
            |  _____  |     |#######|
        ____| |=*=*=| |____ '--. .--'
       /####\_|_|||_|_/####\   | |
      (#####|  .---.  |#####)__| |
       8 8  | |*|*|*| |  \____(__)
       8-8  |__'---'__|        |_|
  `),
  'hollow-king': portrait('boss', '*WV', 'gold', String.raw`
            V  V  W  V  V       \|/
            |\/ \/ \/ \/|      --*--
           .'-.-------.-'.      /|\
          /  (  )   (  )  \      |
        _/\   \   ^   /   /\_    |
      /;;; \   '|||||'   / ;;\__(_)
     /;;;;;;\_         _/;;;;;;\ |
  `),
  'dread-wyrm': portrait('boss', '@~', 'fire', String.raw`
       /\        \\     //        /\
      /  \__     )\\_^_//(     __/  \
     / /\   \_  / _     _ \  _/   /\ \
    / / /\ \  \( (@\   /@) )/  / /\ \ \
    |/\/  \/\  \\_  \ /  _//  /\/  \/\|
    '        \_/ \ (. .) / \_/        '
               ~ ~\VwwwV/~ ~
  `),
};
