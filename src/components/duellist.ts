import * as z from 'zod/mini';
import { opponent } from '../core/modes';
import { dice } from '../core/schema';
import { define, tag } from './world/define';

export const Duellist = define({
  about: 'A hero in a Duel: who plays it, and the dice that made it.',
  shape: z.object({ player: opponent, dice }),
  shown: true,
  always: ['duellist'],
});

export const Unbounded = define({
  about: 'Its health and stamina have no floor and no cap.',
  shape: tag,
  shown: true,
  always: ['duellist'],
});

export const SealedMove = define({
  about: 'The move that a duellist has chosen, until both are revealed.',
  shape: z.object({ move: z.literal(['attack', 'defend']) }),
  shown: false,
  sometimes: ['duellist'],
});
