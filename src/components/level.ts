import * as z from 'zod/mini';
import { trackId } from '../content/schema/rules';
import { few, number } from '../core/schema';
import { define } from './world/define';

export const Level = define({
  about: 'A level, and the experience gained towards the next.',
  shape: z.object({ level: few, progress: number }),
  shown: true,
  always: ['hero', 'wizard', 'monster'],
});

export const Growth = define({
  about: 'It gains experience, and this is its table of levels.',
  shape: z.object({ track: trackId }),
  shown: true,
  always: ['hero', 'wizard'],
});
