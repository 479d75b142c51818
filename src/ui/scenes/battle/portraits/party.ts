import { type Gallery, portrait } from './portrait';

/** The four wizards, by element. */
// prettier-ignore
export const PARTY: Gallery = {
  fire: portrait('fire', '*()', 'gold', String.raw`
         /)    (
       _/__\_ (*)
        (''7   |
       /\VV/\__|
  `),
  ice: portrait('ice', '*+', 'text', String.raw`
         /\   +*+
       _/++\_  |
       \(--)/  |
       /|\/|\__|
  `),
  necrotic: portrait('necrotic', '*8', 'bone', String.raw`
        .-.  <==,
       /* *\    |
       \_v_/\___|
      /;;8;;\   |
  `),
  radiant: portrait('radiant', '*', 'text', String.raw`
       .-*-.  \ /
       /(")\  -*-
       \\_//   |
      /_/+\_\__|
  `),
};
