import { type Gallery, portrait } from './portrait';

/** The bosses, for when other monsters leave no room for their grand portraits. */
// prettier-ignore
export const BOSSES: Gallery = {
  broodmother: portrait('boss', 'o8', 'danger', String.raw`
     /\ .%%%. /\
    / /(%%%%%)\ \
     /\(o8o8o)/\
    / / \V V/ \ \
  `),
  'iron-warden': portrait('boss', '*', 'fire', String.raw`
       _|^|_ [##]
     _|=*=*=|_||
    (#|_|||_|#)|
     8 |[*]|  ||
  `),
  'hollow-king': portrait('boss', '*WV', 'gold', String.raw`
       V\W/V   *
      /(   )\  |
     /| \ / |\_|
    /_|;; ;;|_\|
  `),
  'dread-wyrm': portrait('boss', '@', 'fire', String.raw`
    /\ \\___// /\
    ||\(@\ /@)/||
    |/\ \ " / /\|
    '  \ VwV /  '
  `),
};
