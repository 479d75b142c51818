import * as z from 'zod/mini';
import type { Action } from '../../core/actions';

/* What the slow part of a review finds. This is what is kept, and all else is worked out from it. */

const chance = z.number().check(z.gte(0), z.lte(1));
const action = z.custom<Action>((it) => typeof (it as Partial<Action> | null)?.type === 'string');

export const AREAS = ['battle', 'build', 'map', 'site'] as const;
export type Area = (typeof AREAS)[number];

const study = z.object({
  /** The step at which the action was chosen. */
  step: z.int(),
  /** The floor, battle or round. */
  stage: z.int(),
  /** What kind of decision it was, or `null` where there was nothing to decide. */
  area: z.nullable(z.literal(AREAS)),
  /** In a Duel between two people, it was the second who chose. */
  second: z.boolean(),
  winChance: chance,
  action,
  /** The mean chance after the action, before its dice were rolled. */
  expected: chance,
  best: action,
  loss: chance,
});
export type Study = z.infer<typeof study>;

// prettier-ignore
export const FACTS = [
  'alive', 'standing', 'slain', 'health', 'wizardHealth', 'foeHealth', 'stamina',
  'item', 'gold', 'build', 'levels', 'prizes', 'toll', 'alarm',
  'revives', 'relics', 'fightLeft', 'training',
] as const;
export type Fact = (typeof FACTS)[number];

/** The fact in which the best action differs most from the one that was played, as a mean after each. */
const reason = z.object({
  fact: z.literal(FACTS),
  /** The id of the wizard, monster or item that the fact is about, if any. */
  subject: z.string(),
  best: z.number(),
  played: z.number(),
});
export type Reason = z.infer<typeof reason>;

export const findings = z.object({
  studies: z.array(study),
  end: chance,
  /** By step, for the turning points that were mistakes. */
  reasons: z.record(z.string(), z.nullable(reason)),
});
export type Findings = z.infer<typeof findings>;
