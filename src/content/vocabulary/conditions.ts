import * as z from 'zod/mini';
import { count, flag, number, text } from '../../core/schema';

/** `self` is whoever acts, or bears the status, and `target` whoever they are dealing with. */
const who = z.literal(['hero', 'self', 'target']);
const not = z.optional(flag);

/** When a trigger or a modifier applies. `systems/conditions.ts` says how each is decided. */
export const condition = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('hurt'), who, belowPercent: number, not }),
  z.strictObject({ is: z.literal('marked'), who, not }),
  z.strictObject({ is: z.literal('bearing'), who, status: text, not }),
  z.strictObject({ is: z.literal('spell-level'), level: count, not }),
]);
export type Condition = z.infer<typeof condition>;
