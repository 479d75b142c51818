import * as z from 'zod/mini';
import { number, text } from '../core/schema';
import { define, tag } from './world/define';

export const Health = define({
  about: 'Hit points. A unit stands while it has any.',
  shape: z.object({ current: number, max: number }),
  shown: true,
  always: ['hero', 'duellist', 'wizard', 'monster'],
});

export const Statuses = define({
  about: 'The points of each status that a unit bears.',
  shape: z.partialRecord(text, number),
  shown: true,
  always: ['hero', 'wizard', 'monster'],
  sometimes: ['duellist'],
});

export const Wound = define({
  about:
    'What hurt it last, which may be a mark or a status, and the HP that it has lost this round.',
  shape: z.object({ by: text, thisRound: number }),
  shown: true,
  sometimes: ['hero', 'duellist', 'wizard', 'monster'],
});

export const Down = define({
  about: 'At 0 HP, and that has been dealt with.',
  shape: tag,
  shown: true,
  sometimes: ['hero', 'duellist', 'wizard', 'monster'],
});

export const Falling = define({
  about: 'A wizard whose fall the player has yet to answer.',
  shape: tag,
  shown: true,
  sometimes: ['wizard'],
});
