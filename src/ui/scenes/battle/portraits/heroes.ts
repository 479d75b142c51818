import { type Gallery, portrait } from './portrait';

/** Heroes: a name always gets the same one. */
// prettier-ignore
export const HEROES: Gallery = {
  knight: portrait('hero', '+', 'gold', String.raw`
        _)_    |
       |=+=|   |
      /\_|_/\ -+-
     [+]| |\\__/
  `),
  rogue: portrait('hero', '+', 'gold', String.raw`
        .-^.
       / ..\)
      _\_==/_  /
     / |\+/|_\+
  `),
  raider: portrait('hero', '+', 'gold', String.raw`
      (\___/) /)
       (o o) |-|)
      _\WWW/_| \)
     (_|+V+|_)
  `),
  ranger: portrait('hero', '+', 'gold', String.raw`
       __/>   |\
      /___\_  | )
       (..) +-|->
      /|\/|\_/|/
  `),
};
