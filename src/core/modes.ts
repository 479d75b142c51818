import * as z from 'zod/mini';
import { ELEMENTS } from './elements';
import { count, element, heroStats, list, text } from './schema';

export const MODES = ['descent', 'campaign', 'duel'] as const;
export type Mode = (typeof MODES)[number];

export const RULESET_IDS = ['classic', 'standard'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const DUEL_FORMATS = ['knockout', 'classic'] as const;
export type DuelFormat = (typeof DUEL_FORMATS)[number];

export const BOT_NAMES = ['random', 'naive', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const opponent = z.literal(['human', ...BOT_NAMES]);
export type Opponent = z.infer<typeof opponent>;

export type DuelSeat = 'a' | 'b';
export type Seat = 'player' | DuelSeat;

export type HeroStats = z.infer<typeof heroStats>;

/** With `null` for stats, they are rolled. */
const hero = z.object({ name: text, stats: z.nullable(heroStats) });
export type HeroSetup = z.infer<typeof hero>;

/** A mod's name, and a checksum of what it held. The mod itself is in the run's file. */
const modMark = z.object({ name: text, sum: text });
export type ModMark = z.infer<typeof modMark>;

/** Everything that decides a game, apart from the actions taken in it. */
export const setup = z.discriminatedUnion('mode', [
  z.object({
    mode: z.literal('descent'),
    seed: z.string(),
    name: text,
    ruleset: z.optional(z.literal(RULESET_IDS)),
    /** How many rungs of the ladder hold. The default is none. */
    difficulty: z.optional(count),
    /** What these two leave open is asked in the game. */
    class: z.optional(text),
    wizards: z.optional(list(element, ELEMENTS.length)),
    mods: z.optional(list(modMark, 100)),
  }),
  z.object({ mode: z.literal('campaign'), seed: z.string() }),
  z.object({
    mode: z.literal('duel'),
    seed: z.string(),
    format: z.literal(DUEL_FORMATS),
    heroes: z.tuple([hero, hero]),
    opponent,
  }),
]);
export type Setup = z.infer<typeof setup>;
export type DuelSetup = Extract<Setup, { mode: 'duel' }>;
export type CampaignSetup = Extract<Setup, { mode: 'campaign' }>;
export type DescentSetup = Extract<Setup, { mode: 'descent' }>;

export const ending = z.object({
  outcome: z.literal(['won', 'lost', 'a', 'b', 'draw']),
  /** `judged` is a Duel's end. */
  cause: z.literal(['victory', 'slain', 'forfeit', 'abandoned', 'judged']),
  /** The name of what struck the last blow, when the cause is `slain`. */
  by: z.nullable(text),
});
export type Ending = z.infer<typeof ending>;
export type Outcome = Ending['outcome'];
