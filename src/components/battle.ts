import * as z from 'zod/mini';
import { rulesId } from '../content/schema/rules';
import { count, flag, list, number, text } from '../core/schema';
import { GROUNDS } from '../core/terrain';
import { define, tag } from './world/define';

/** A duellist's seat, the Descent's hero, whichever wizard acts, or the choice of that wizard. */
const turn = z.literal(['a', 'b', 'hero', 'wizard', 'deploy']);
export type Turn = z.infer<typeof turn>;

export const Battle = define({
  about: 'The rules of the present battle, and how far it has got.',
  shape: z.object({
    rules: rulesId,
    round: count,
    /** Who has yet to choose this round. */
    turns: list(turn),
    /** How many monsters have entered it, for numbering the next. */
    arrivals: count,
    specialUsed: flag,
    /** Whether the party has hurt a monster this round. */
    bloodDrawn: flag,
    /** Fleeing is `running` until the round ends. An item makes the party vanish at once. */
    escape: z.nullable(z.literal(['running', 'fled', 'vanished'])),
    /** The most that resting can bring the hero's health up to. */
    restLimit: z.nullable(number),
    /** A round in which the party hurt nobody counts twice. */
    roundsTowardsRage: count,
  }),
  shown: true,
  always: ['battle'],
});

export const Battlefield = define({
  about: 'Where a battle in the dungeon is fought. Fighting says against which pack.',
  shape: z.object({ ground: z.literal(GROUNDS), reach: z.nullable(count), ambush: flag }),
  shown: true,
  sometimes: ['battle'],
});

export const Reinforcements = define({
  about:
    'The monsters of a nearby pack that have yet to join the battle, and the round from which they do.',
  shape: z.object({ kinds: list(text, 100), round: count }),
  shown: true,
  sometimes: ['battle'],
});

export const OnField = define({
  about: 'A wizard who is fighting, and not on the bench.',
  shape: tag,
  shown: true,
  sometimes: ['hero', 'wizard'],
});
