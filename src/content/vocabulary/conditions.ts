import * as z from 'zod/mini';
import { count, element, flag, intentKind, number, text } from '../../core/schema';
import { measure, who } from './measures';

const not = z.optional(flag);

/** When a trigger or a modifier applies. `systems/conditions.ts` says how each is decided. */
export const condition = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('hurt'), who, belowPercent: number, not }),
  z.strictObject({ is: z.literal('marked'), who, element: z.optional(element), not }),
  z.strictObject({ is: z.literal('bearing'), who, status: text, not }),
  z.strictObject({ is: z.literal('spell-level'), level: count, not }),
  z.strictObject({ is: z.literal('at-least'), measure, value: number, not }),
  // This is about the spell, or else the wizard who acts.
  z.strictObject({ is: z.literal('element'), element, not }),
  // These three are about the target.
  z.strictObject({ is: z.literal('intending'), kind: intentKind, not }),
  z.strictObject({ is: z.literal('boss'), not }),
  z.strictObject({ is: z.literal('slain'), not }),
  // For the stat `dose`.
  z.strictObject({ is: z.literal('giving'), status: text, not }),
]);
export type Condition = z.infer<typeof condition>;
