import * as z from 'zod/mini';
import { element, flag, growingStat, list, number, text } from '../../core/schema';

/** Whom an effect lands on. */
const to = z.literal([
  'self', //     its owner: the monster, the bearer of a status, or whoever set a relic off
  'target', //   whoever the owner was dealing with, or whom the player picks
  'hero',
  'wizard', //   every wizard on the field
  'field', //    the hero and every wizard on the field
  'party', //    the hero and every living wizard
  'monsters', // every monster
  'others', //   every monster except the owner and the target
]);
export type Aim = z.infer<typeof to>;

const scaled = z.object({
  amount: z.optional(number),
  /** Added for each floor of depth, so that a thing stays useful all the way down. */
  perFloor: z.optional(number),
  /** In a status: added for each point of it. */
  perPoint: z.optional(number),
});
export type Amount = z.infer<typeof scaled>;

export function amountOf(
  { amount = 0, perFloor = 0, perPoint = 0 }: Amount,
  depth: number,
  points = 0,
): number {
  return Math.round(amount + perFloor * depth + perPoint * points);
}

/** Everything that content can make happen. `systems/effects.ts` says what each verb does. */
export const effect = z.discriminatedUnion('do', [
  // These three use the roll of the ability that they are in.
  z.strictObject({ do: z.literal('attack') }),
  z.strictObject({ do: z.literal('block') }),
  z.strictObject({ do: z.literal('spell'), to, marks: z.optional(flag) }),

  z.strictObject({ do: z.literal('damage'), to, ...scaled.shape }),
  z.strictObject({ do: z.literal('heal'), to, ...scaled.shape }),
  // These three go by a share of maximum HP. `rise` is for the moment `dying`.
  z.strictObject({ do: z.literal('wound'), to, percent: number }),
  z.strictObject({ do: z.literal('mend'), to, percent: number }),
  z.strictObject({ do: z.literal('rise'), percent: number }),

  z.strictObject({ do: z.literal('status'), to, status: text, ...scaled.shape }),
  z.strictObject({ do: z.literal('mark'), to, element }),
  z.strictObject({ do: z.literal('cleanse'), to }),
  z.strictObject({ do: z.literal('armour'), to, amount: number }),
  z.strictObject({ do: z.literal('learn'), to }),
  z.strictObject({ do: z.literal('slots'), to, amount: number }),
  z.strictObject({ do: z.literal('stamina'), amount: number }),
  z.strictObject({ do: z.literal('gold'), ...scaled.shape }),
  z.strictObject({ do: z.literal('revives'), amount: number }),
  z.strictObject({ do: z.literal('grow'), stat: growingStat, amount: number }),
  z.strictObject({ do: z.literal('summon'), kind: text }),
  z.strictObject({ do: z.literal('leave') }),
  z.strictObject({ do: z.literal('escape') }),
  z.strictObject({ do: z.literal('reveal-map') }),
  z.strictObject({ do: z.literal('lull-packs') }),
  z.strictObject({ do: z.literal('wake-packs') }),
]);
export type Effect = z.infer<typeof effect>;

export const effects = list(effect, 100);
