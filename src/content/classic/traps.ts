import type { Content } from '../schema/content';
import { damage } from '../shorthand';

export const TRAPS = {
  darts: {
    name: 'Dart Trap',
    glyph: '^',
    flavour: 'The wall opposite is full of small holes.',
    effects: [damage('hero', 4, 0.8)],
  },
  vent: {
    name: 'Flame Vent',
    glyph: '^',
    flavour: 'Warm air sighs from a grille.',
    effects: [damage('party', 1, 0.4)],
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
} satisfies Content['traps'];
