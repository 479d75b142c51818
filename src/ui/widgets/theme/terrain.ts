import type { Cell } from '../../../core/terrain';

/** A glyph's colour among 256, the colour behind it, and the glyph's colour among 16. */
export type Paint = readonly [number, number, number];

interface Stonework {
  wall: Paint;
  floor: Paint;
}

export interface TerrainPalette {
  /** Walls and floors take the colour of the floor's theme, or that of `halls` if it has none. */
  tints: Readonly<Record<string, Stonework> & { halls: Stonework }>;
  features: Readonly<Partial<Record<Cell, Paint>>>;
  /** Out of sight, stone turns cold, and what is worth going back for keeps a trace of its hue. */
  remembered: Stonework & Readonly<Partial<Record<Cell, Paint>>>;
}

export const DARK_TERRAIN: TerrainPalette = {
  tints: {
    halls: { wall: [236, 144, 3], floor: [144, 235, 7] },
    caves: { wall: [234, 137, 3], floor: [137, 235, 7] },
    crypt: { wall: [234, 67, 6], floor: [109, 235, 7] },
    ruins: { wall: [234, 65, 2], floor: [108, 235, 7] },
    sanctum: { wall: [233, 97, 13], floor: [139, 235, 7] },
    garden: { wall: [22, 149, 10], floor: [71, 235, 7] },
    foundry: { wall: [233, 166, 9], floor: [173, 235, 7] },
    archive: { wall: [223, 58, 11], floor: [187, 235, 7] },
    glacier: { wall: [25, 153, 14], floor: [153, 235, 7] },
    pit: { wall: [203, 52, 9], floor: [167, 235, 7] },
  },
  features: {
    ':': [61, 16, 12],
    '+': [223, 94, 11],
    "'": [179, 235, 11],
    '=': [220, 238, 11],
    '>': [231, 25, 15],
    '~': [81, 24, 14],
    '"': [149, 235, 10],
    '|': [183, 235, 13],
    _: [229, 237, 11],
  },
  remembered: {
    wall: [103, 236, 12],
    floor: [60, 233, 12],
    '>': [153, 233, 15],
    '=': [178, 233, 3],
    '+': [137, 233, 3],
    '~': [67, 233, 6],
    '"': [65, 233, 2],
    '|': [97, 233, 5],
    _: [101, 233, 3],
  },
};

export const LIGHT_TERRAIN: TerrainPalette = {
  tints: {
    halls: { wall: [58, 187, 0], floor: [94, 230, 0] },
    caves: { wall: [52, 180, 1], floor: [94, 230, 0] },
    crypt: { wall: [24, 152, 4], floor: [24, 230, 0] },
    ruins: { wall: [22, 151, 0], floor: [22, 230, 0] },
    sanctum: { wall: [54, 182, 5], floor: [96, 230, 0] },
    garden: { wall: [22, 149, 0], floor: [28, 230, 0] },
    foundry: { wall: [52, 215, 1], floor: [130, 230, 0] },
    archive: { wall: [94, 223, 0], floor: [58, 230, 0] },
    glacier: { wall: [25, 195, 4], floor: [25, 230, 0] },
    pit: { wall: [88, 217, 1], floor: [124, 230, 0] },
  },
  features: {
    ':': [60, 253, 4],
    '+': [231, 94, 1],
    "'": [94, 230, 1],
    '=': [52, 222, 1],
    '>': [231, 25, 4],
    '~': [25, 153, 4],
    '"': [28, 194, 0],
    '|': [91, 225, 5],
    _: [94, 229, 1],
  },
  remembered: {
    wall: [243, 254, 8],
    floor: [245, 231, 8],
    '>': [25, 231, 4],
    '=': [130, 231, 1],
    '+': [137, 231, 8],
    '~': [67, 231, 12],
    '"': [65, 231, 8],
    '|': [97, 231, 8],
    _: [101, 231, 8],
  },
};
