import * as z from 'zod/mini';
import { count, element, flag, number, text } from '../../core/schema';
import { anyEffects } from '../vocabulary/effects';
import { modifiers, prevents, relicTriggers } from '../vocabulary/passives';
import { draftKind } from './dungeon';

/** A part of the dungeon that fills one act. Its id is that of its theme, which gives its name and shape. */
export const region = z.strictObject({
  act: count,
  /** Monsters that work together, with the leader first. A floor picks among those of each size. */
  packs: z.array(z.array(text).check(z.minLength(1))).check(z.minLength(1)),
  /** The seed picks the one who ends the act. */
  bosses: z.array(text).check(z.minLength(1)),
  /** What happens as each battle here begins. */
  hazard: anyEffects,
});
export type Region = z.infer<typeof region>;

const outcome = z.strictObject({
  /** What happened, in a sentence or two. */
  text,
  /** They land on the map, so they cannot fell anyone, and no status would last. */
  effects: anyEffects,
  /** A choice of relics, or a draft, follows. */
  relic: z.optional(flag),
  draft: z.optional(draftKind),
  /** The tale that comes of it, a few floors down. */
  sequel: z.optional(text),
});
export type Consequence = z.infer<typeof outcome>;

const option = z.strictObject({
  label: text,
  /** What the party must have. Gold and an item are given up. */
  needs: z.optional(
    z.partial(
      z.strictObject({ class: text, wizard: element, relic: text, gold: count, item: text }),
    ),
  ),
  /** A d20 with the hero's attribute, or with three times that wizard's level, must reach `against`. */
  test: z.optional(
    z.strictObject({
      of: z.union([z.literal(['strength', 'agility']), element]),
      against: number,
      failure: outcome,
    }),
  ),
  outcome,
});
export type TaleOption = z.infer<typeof option>;

/** A short scene with a choice. Players know it as an event, which here means a thing that has happened. */
export const tale = z.strictObject({
  name: text,
  text,
  /** Where it can be found. Without any, it is found everywhere. */
  regions: z.optional(z.array(text)),
  /** It turns up only as another's sequel. */
  isSequel: z.optional(flag),
  options: z.array(option).check(z.minLength(2), z.maxLength(4)),
});
export type Tale = z.infer<typeof tale>;

export const outcomesOf = ({ options }: Tale): Consequence[] =>
  options.flatMap(({ outcome, test }) => (test ? [outcome, test.failure] : [outcome]));

/** One step of difficulty: a rule that holds for the party like a relic's, with all those below it. */
export const rung = z.strictObject({ name: text, modifiers, triggers: relicTriggers, prevents });
export type Rung = z.infer<typeof rung>;
