import * as z from 'zod/mini';
import { number, text } from '../../core/schema';

/** `self` is whoever acts, or bears the status, and `target` whoever they are dealing with. */
export const who = z.literal(['hero', 'self', 'target']);
export type Who = z.infer<typeof who>;

const fact = z.literal([
  // These four are known only to the hero's own move, and to what it sets off at once.
  'roll', //      the face of the d20
  'shortfall', // how far that is under 20
  'result', //    the d20 with the attribute and its modifiers
  'stamina', //   what the hero had before paying
  'amount', //    the size of the moment: a blow, the blood paid, or what a parry had to spare
  'dealt', //     the damage that this ability has done to monsters so far
  'wounds', //    the health that the hero lacks
  'strength',
  'agility',
  'block', //     the defence that the hero has up
  'gold',
  'round',
  'monsters', //  how many stand
  'marks', //     how many of them are marked
  // These four are the target's.
  'blow', //      the blow that it has shown, before any modifier
  'armour',
  'ailments', //  how many harmful statuses it bears
  'harm', //      the HP that it lacks
]);
export type Fact = z.infer<typeof fact>;

/** A number that a rule can read off the battle. `systems/measures.ts` says how each is taken. */
export const measure = z.union([fact, z.strictObject({ status: text, on: who })]);
export type Measure = z.infer<typeof measure>;

/** An amount or a modifier with these grows by a measure, so many `times` over, rounded down. */
export const growth = { per: z.optional(measure), times: z.optional(number) };
