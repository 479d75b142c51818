import type { Content } from '../schema/content';

export const TRAPS: Content['traps'] = {
  darts: {
    name: 'Dart Trap',
    glyph: '^',
    flavour: 'The wall opposite is full of small holes.',
    effects: [{ do: 'damage', to: 'hero', amount: 4, perFloor: 0.8 }],
  },
  vent: {
    name: 'Flame Vent',
    glyph: '^',
    flavour: 'Warm air sighs from a grille.',
    effects: [{ do: 'damage', to: 'party', amount: 1, perFloor: 0.4 }],
  },
  tar: {
    name: 'Tar Pit',
    glyph: '^',
    flavour: 'A boot stands upright in the middle.',
    effects: [{ do: 'stamina', amount: -15 }],
  },
  alarm: {
    name: 'Alarm Wire',
    glyph: '^',
    flavour: 'It runs off into the dark, hung with bells.',
    effects: [{ do: 'wake-packs' }],
  },
};
