import * as z from 'zod/mini';
import { count, few, text } from '../core/schema';
import { define } from './world/define';

export const SpellSlots = define({
  about: 'The casts of level 2 and level 3 spells that a wizard has left in this battle.',
  shape: z.object({ 2: few, 3: few }),
  shown: true,
  always: ['wizard'],
});

export const Spell = define({
  about: "A spell that a wizard Knows, and its place among that element's spells.",
  shape: z.object({ name: text, place: count }),
  shown: true,
});
