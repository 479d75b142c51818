import * as z from 'zod/mini';
import { count, text } from '../core/schema';
import { define } from './world/define';

export const Identity = define({
  about: "The id that actions and run files use, unlike bitECS's own, and the order of arrival.",
  shape: z.object({ id: text, name: text, order: count }),
  // The order would tell how many things there are on a floor.
  shown: { part: ({ name }) => ({ name }) },
  always: ['run', 'battle', 'floor', 'hero', 'duellist', 'wizard', 'monster', 'thing'],
});
