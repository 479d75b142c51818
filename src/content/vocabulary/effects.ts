import * as z from 'zod/mini';
import { SLOT_LEVELS } from '../../core/elements';
import { count, element, flag, growingStat, list, number, text } from '../../core/schema';
import { condition } from './conditions';
import { growth } from './measures';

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
  ...growth,
});
export type Amount = z.infer<typeof scaled>;

/** The part of an amount that is known without a battle to measure. */
export function amountOf(
  { amount = 0, perFloor = 0, perPoint = 0 }: Amount,
  depth: number,
  points = 0,
): number {
  return Math.round(amount + perFloor * depth + perPoint * points);
}

/** Any effect can have a condition. Aimed at several monsters, it is asked of each as the target. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- zod infers it.
const verb = <Name extends string, Fields extends z.core.$ZodShape>(name: Name, fields: Fields) =>
  z.strictObject({ do: z.literal(name), ...fields, when: z.optional(condition) });

/** A hit's share of its usual damage. */
const share = z.optional(count);

/** Everything that content can make happen. `systems/effects.ts` says what each verb does. */
export const effect = z.discriminatedUnion('do', [
  // These three use the roll of the ability that they are in.
  verb('attack', { to, share }),
  verb('block', {}),
  verb('spell', { to, share, marks: z.optional(flag) }),

  verb('damage', { to, ...scaled.shape }),
  // `fresh` healing reaches only the hero's wounds of this battle, so that stalling gains nothing.
  verb('heal', { to, ...scaled.shape, fresh: z.optional(flag) }),
  // These three go by a share of maximum HP. `rise` is for the moment `dying`.
  verb('wound', { to, percent: number }),
  verb('mend', { to, percent: number }),
  verb('rise', { percent: number }),

  verb('status', { to, status: text, ...scaled.shape }),
  verb('clear', { to, status: text }),
  verb('cleanse', { to }),
  verb('mark', { to, element }),
  verb('unmark', { to }),
  // It brings others up to the target's points of a status, or else copies its mark.
  verb('spread', { to, status: z.optional(text) }),
  // It sets off a reaction as a spell of this level would, or else leaves a mark.
  verb('kindle', { to, element: z.optional(element), level: count }),
  verb('imbue', { element: z.optional(element) }),

  // These two change what a monster has shown.
  verb('taunt', { to }),
  verb('soften', { to, ...scaled.shape }),

  verb('armour', { to, amount: number }),
  verb('learn', { to }),
  verb('slots', { to, amount: number, level: z.optional(z.literal(SLOT_LEVELS)) }),
  verb('stamina', scaled.shape),
  verb('rest', { amount: number }),
  verb('foresee', { status: text }),
  verb('encore', { turn: z.literal(['hero', 'wizard']) }),
  verb('gold', scaled.shape),
  verb('item', { item: text }),
  verb('revives', { amount: number }),
  verb('grow', { stat: growingStat, amount: number }),
  verb('summon', { kind: text }),
  verb('leave', {}),
  verb('escape', {}),
  verb('alarm', { amount: number }),
  verb('reveal-map', {}),
  verb('lull-packs', {}),
  verb('wake-packs', {}),
]);
export type Effect = z.infer<typeof effect>;

export const effects = list(effect, 100);

/** For a place that often has none. */
export const anyEffects = z._default(effects, []);
