import * as z from 'zod/mini';
import { weakness } from '../content/schema/monsters';
import { ending, setup } from '../core/modes';
import { affinity, count, dice, flag, heroStats, list, text } from '../core/schema';
import { define } from './world/define';

export const Run = define({
  about: 'How the game was set up, how many actions it has had, and how it ended.',
  shape: z.object({ setup, step: z.int(), ending: z.nullable(ending) }),
  // The weaknesses and the floors can all be worked out from the seed.
  shown: { part: (run) => ({ ...run, setup: { ...run.setup, seed: 'secret' } }) },
  always: ['run'],
});

const stream = z.array(z.int()).check(z.length(4));

export const Dice = define({
  about: 'The state of each random stream.',
  shape: z.object({ combat: stream, map: stream, opponent: stream }),
  shown: false,
  always: ['run'],
});

export const Weaknesses = define({
  about: 'What each family of monsters is really vulnerable to, and resists.',
  shape: z.record(text, weakness),
  shown: false,
  always: ['campaign', 'descent'],
});

/** Each is `null` until it is learned. */
const knowledge = z.object({
  vulnerability: z.nullable(affinity),
  resistance: z.nullable(affinity),
});
export type Knowledge = z.infer<typeof knowledge>;

export const Lore = define({
  about: 'What the player has learned of each family, and the kinds of monster met.',
  shape: z.object({ families: z.record(text, knowledge), kinds: list(text) }),
  shown: true,
  always: ['run'],
});

export const Revives = define({
  about: 'How many fallen wizards can still be brought back.',
  shape: z.object({ count }),
  shown: true,
  always: ['run'],
});

export const Tally = define({
  about: 'Battles won and monsters slain, for the score.',
  shape: z.object({ battles: count, kills: count }),
  shown: true,
  always: ['run'],
});

export const Stage = define({
  about: "Which of the Campaign's battles this is, from 1.",
  shape: z.object({ battle: count }),
  shown: true,
  always: ['campaign'],
});

export const Candidates = define({
  about: 'The heroes on offer, until one is picked.',
  shape: z.object({
    heroes: list(z.extend(heroStats, { dice, item: text, health: z.optional(count) })),
  }),
  shown: true,
  sometimes: ['descent'],
});

export const Satchel = define({
  about: "The party's gold, the floor's key, and how many it has of each item.",
  shape: z.object({ gold: count, hasKey: flag, items: z.record(text, count) }),
  shown: true,
  always: ['descent'],
});

export const Relic = define({
  about: 'A relic that the hero Holds, and its place in the order that they were taken.',
  shape: z.object({ id: text, place: count }),
  shown: true,
});

export const Dealt = define({
  about: 'The relics that have been put on a floor, kept when the ruleset may yet change.',
  shape: z.object({ relics: list(text) }),
  shown: false,
  sometimes: ['descent'],
});
