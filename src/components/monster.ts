import * as z from 'zod/mini';
import { effects } from '../content/vocabulary/effects';
import { count, flag, intentKind, list, number, range, text } from '../core/schema';
import { define, tag } from './world/define';

export const Monster = define({
  about: 'Its kind, its ordinary blow, and the experience for slaying it.',
  shape: z.object({ kind: text, blow: range, experience: number }),
  shown: true,
  always: ['monster'],
});

export const Armour = define({
  about: "What is taken off each of the hero's attacks.",
  shape: z.object({ value: number }),
  shown: true,
  always: ['monster'],
});

export const Pattern = define({
  about: 'Where a monster is in its list of moves.',
  shape: z.object({ phase: count, moves: count }),
  shown: true,
  always: ['monster'],
});

export const Intent = define({
  about: 'What a monster has shown that it will do this round.',
  shape: z.object({
    kind: intentKind,
    /** A verb phrase such as "bites" or "calls for help". */
    name: text,
    /** One for each unit that the monster is Facing, in their order of arrival. */
    blows: list(number, 100),
    /** With blows, these follow only a blow that draws blood. */
    effects,
    spends: flag,
    /** The blows are final, so that nothing changes what the player was shown. */
    locked: flag,
  }),
  shown: true,
  sometimes: ['monster'],
});

export const Queued = define({
  about: 'The party has had its turn, and this monster has yet to move.',
  shape: tag,
  shown: true,
});

export const StolenGold = define({
  about: 'Gold that is found on it again, if it is slain before it gets away.',
  shape: z.object({ amount: number }),
  shown: true,
  sometimes: ['monster'],
});

export const Elite = define({
  about:
    'A stronger leader of a pack. One with a trait has a family, and so a weakness, of its own.',
  shape: z.strictObject({ family: z.optional(text) }),
  shown: true,
  sometimes: ['monster'],
});

export const Summoned = define({
  about: 'It was called into the battle, and does not count as a kill.',
  shape: tag,
  shown: true,
  sometimes: ['monster'],
});

export const Joined = define({
  about: 'It came into the battle from a nearby pack, and goes back there if it lives.',
  shape: tag,
  shown: true,
  sometimes: ['monster'],
});

export const Gone = define({
  about: 'It left the battle without being slain.',
  shape: tag,
  shown: true,
  sometimes: ['monster'],
});
