import * as z from 'zod/mini';
import { SLOT_LEVELS } from '../../core/elements';
import { DUEL_FORMATS } from '../../core/modes';
import { count, element, flag, heroStats, number, range, text } from '../../core/schema';
import { effects } from '../vocabulary/effects';
import { heroMove } from './entries';

export const rulesId = z.literal([
  ...DUEL_FORMATS,
  'campaign',
  'campaign-boss',
  'pack',
  'lair',
  'last-stand',
]);
export type RulesId = z.infer<typeof rulesId>;

/** What a mode tells the one battle engine. Systems read this, and never ask for the mode. */
export const battleRules = z.strictObject({
  /** `sealed`: two heroes choose in secret. `in-turn`: hero, then wizard, then monsters. */
  turns: z.literal(['sealed', 'in-turn']),
  /** How many wizards take the field. */
  wizards: z.literal(['none', 'one', 'all']),
  /** A battle that is still going is judged on health after this many rounds. */
  roundLimit: z.nullable(count),
  /** Whether a round that leaves a duellist at 0 health ends the battle. */
  knockout: flag,
  /** Whether monsters show their moves before the party chooses. */
  intents: flag,
  /** Whether a wizard is deployed only after they have been shown. */
  intentsFirst: z.optional(flag),
  /** Whether spells leave marks and set off reactions. */
  marks: flag,
  /** Whether a vulnerability doubles damage before it has been learned. */
  blindVulnerability: flag,
  /** Whether a vulnerability doubles a reaction too. */
  weakToReactions: z.optional(flag),
  /** A sleeping pack of so many keeps its first monster awake. */
  lookoutAmong: z.optional(count),
  /** With this, a round takes no more than this percent of a boss's HP. */
  bossesHold: z.optional(count),
  /** Whether a boss's new phase stands for its first wind-up, so that the great blow comes next. */
  phasesStrike: z.optional(flag),
  /** Whether whatever stands with a boss leaves as it dies, so that its fall ends the battle. */
  bossesRout: z.optional(flag),
  /** Whether, where word travels, the monsters expect in each round the moves of the one before. */
  learns: z.optional(flag),
  /** What befalls a monster that is staggered out of its move. */
  afterStagger: z.optional(effects),
  /** What follows as any boss begins a phase, before that phase's own effects. */
  afterPhase: z.optional(effects),
  /** Whether one check tells both the vulnerability and the resistance. */
  fullChecks: flag,
  /** `pooled` experience earns levels, which the player gives out. */
  experience: z.literal(['none', 'killer', 'shared', 'pooled']),
  /** Monsters' blows grow after this round, by `ragePercent` a round. */
  calmRounds: z.nullable(count),
  ragePercent: count,
  wayOut: z.literal(['none', 'forfeit', 'flee']),
});
export type BattleRules = z.infer<typeof battleRules>;

const sides = z.array(count.check(z.gte(1))).check(z.minLength(1));

export const heroes = z.strictObject({
  health: count,
  stamina: count,
  /** A hero who is not rolled. */
  stock: heroStats,
  /** The highest is strength, and the others add up to agility. */
  dice: sides,
  /** With this, a hero's health makes up for the dice: so much for each point under the usual. */
  evening: z.optional(z.strictObject({ usual: heroStats, rates: heroStats })),
  /** What a guarding monster takes off an attack. */
  guard: range,
  /** The highest restores health, and the others stamina. */
  restDice: sides,
  /** A d20 of this or more is a high roll. */
  highRoll: count,
  moves: z.strictObject({ attack: heroMove, defend: heroMove }),
  /** Borne in the round after a block, or holding off the last monster would always be right. */
  statusAfterBlock: text,
});

export const wizards = z.strictObject({
  names: z.record(element, text),
  /** The casts that each wizard has in each battle, and the wizard level that unlocks them. */
  slots: z.record(z.literal(SLOT_LEVELS), z.strictObject({ casts: count, needsLevel: count })),
  /** The wizard level that unlocks the special skill. */
  specialLevel: count,
  /** The level of spell that a swap counts as, in a reaction. */
  swapLevel: count,
  /** What follows a swap. The newcomer is its owner. */
  afterSwap: z.optional(effects),
});

export const trackId = z.literal(['campaign-wizard', 'descent-wizard', 'descent-hero']);
export type TrackId = z.infer<typeof trackId>;

export const levelRow = z.strictObject({
  maxHp: count,
  /** Experience from this level to the next. `null` is the cap. */
  needed: z.nullable(count),
  /** Gained on reaching this level. */
  strength: z.optional(count),
  agility: z.optional(count),
  /** Added to a wizard's spells at this level. */
  power: z.optional(count),
});
export type LevelRow = z.infer<typeof levelRow>;

export const campaign = z.strictObject({
  /** `experience` is the levels that its killer gains. */
  monsters: z.array(
    z.strictObject({ level: count, kind: text, hp: count, slash: range, experience: number }),
  ),
  /** The first monster is of the `highest` level. The others are rolled from 1 up to it. */
  battles: z.array(z.strictObject({ monsters: count, highest: count, joins: z.optional(element) })),
});
