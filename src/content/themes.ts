import type { Cell } from './terrain';

export type ThemeId = 'halls' | 'caves' | 'crypt' | 'ruins' | 'sanctum';

export type RoomShape = 'box' | 'round' | 'cross' | 'gallery' | 'colonnade' | 'cavern';

export interface Patch {
  cell: Cell;
  /** A pool spreads unevenly, a plot is laid out in rows, and a mosaic is a diamond. */
  form: 'pool' | 'plot' | 'mosaic';
  count: number;
  /** Roughly how many cells each one covers. */
  size: number;
}

export interface Theme {
  name: string;
  flavour: string;
  /** Drawn at random, so a shape listed twice is twice as common. */
  rooms: readonly RoomShape[];
  /** Rooms are added until this many cells are open. It sets how long a floor takes to explore. */
  area: number;
  /** The shortest and longest passage between two rooms. */
  passage: readonly [number, number];
  doorPercent: number;
  loops: number;
  chasms: number;
  /** Places where the walls have fallen in. */
  collapses: number;
  /** Built around a nave, with the south a mirror of the north. */
  symmetric: boolean;
  patches: readonly Patch[];
}

export const THEMES: Readonly<Record<ThemeId, Theme>> = {
  halls: {
    name: 'The Old Halls',
    flavour: 'Somebody still oils the hinges.',
    rooms: ['box', 'box', 'box', 'round', 'cross', 'colonnade'],
    area: 540,
    passage: [1, 4],
    doorPercent: 85,
    loops: 4,
    chasms: 0,
    collapses: 0,
    symmetric: false,
    patches: [
      { cell: '"', form: 'pool', count: 2, size: 24 },
      { cell: '~', form: 'pool', count: 2, size: 14 },
      { cell: '_', form: 'mosaic', count: 1, size: 13 },
    ],
  },
  caves: {
    name: 'The Whispering Caves',
    flavour: 'Pale grass leans towards a wind that rises from below.',
    rooms: ['cavern'],
    area: 560,
    passage: [1, 1],
    doorPercent: 0,
    loops: 4,
    chasms: 3,
    collapses: 4,
    symmetric: false,
    patches: [
      { cell: '"', form: 'pool', count: 4, size: 28 },
      { cell: '~', form: 'pool', count: 2, size: 16 },
    ],
  },
  crypt: {
    name: 'The Drowned Crypt',
    flavour: 'The water came in long ago. Not everyone has noticed.',
    rooms: ['gallery', 'gallery', 'cross', 'cross', 'round'],
    area: 500,
    passage: [2, 5],
    doorPercent: 45,
    loops: 4,
    chasms: 0,
    collapses: 0,
    symmetric: false,
    patches: [
      { cell: '~', form: 'pool', count: 3, size: 44 },
      { cell: '|', form: 'plot', count: 4, size: 20 },
      { cell: '_', form: 'mosaic', count: 1, size: 5 },
    ],
  },
  ruins: {
    name: 'The Fallen City',
    flavour: 'The pillars hold up nothing now, and do it faithfully.',
    rooms: ['colonnade', 'colonnade', 'box', 'round'],
    area: 570,
    passage: [1, 1],
    doorPercent: 25,
    loops: 3,
    chasms: 1,
    collapses: 8,
    symmetric: false,
    patches: [
      { cell: '"', form: 'pool', count: 3, size: 24 },
      { cell: '_', form: 'mosaic', count: 2, size: 13 },
      { cell: '|', form: 'plot', count: 1, size: 20 },
    ],
  },
  sanctum: {
    name: 'The Last Sanctum',
    flavour: 'Every line in the floor points the same way.',
    rooms: ['box', 'round', 'cross'],
    area: 620,
    passage: [1, 2],
    doorPercent: 100,
    loops: 2,
    chasms: 0,
    collapses: 0,
    symmetric: true,
    patches: [
      { cell: '_', form: 'mosaic', count: 2, size: 13 },
      { cell: '~', form: 'mosaic', count: 1, size: 13 },
      { cell: '|', form: 'plot', count: 1, size: 12 },
      { cell: '"', form: 'pool', count: 1, size: 10 },
    ],
  },
};
