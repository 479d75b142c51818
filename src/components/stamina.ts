import * as z from 'zod/mini';
import { heroStats, number } from '../core/schema';
import { define } from './world/define';

export const Stamina = define({
  about: 'What a hero pays for moves. A move that cannot be paid for becomes a rest.',
  shape: z.object({ current: number, max: number }),
  shown: true,
  always: ['hero', 'duellist'],
});

export const Attributes = define({
  about: 'Strength is added to the roll of an attack, and agility to that of a block.',
  shape: heroStats,
  shown: true,
  always: ['hero', 'duellist'],
});

export const Block = define({
  about: 'The defence that the hero has rolled this round. Blocking says against whom.',
  shape: z.object({ value: number }),
  shown: true,
});
