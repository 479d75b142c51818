import * as z from 'zod/mini';
import { at } from '../../core/lists';
import { affinity, count, flag, intentKind, number, range, text } from '../../core/schema';
import { anyEffects } from '../vocabulary/effects';
import { modifiers, monsterTriggers } from '../vocabulary/passives';
import { described } from './entries';

/** `weakest` has the least HP, and `both` is everyone on the field. */
const strikeAim = z.literal(['hero', 'wizard', 'any', 'weakest', 'both']);
export type StrikeAim = z.infer<typeof strikeAim>;

const move = z.strictObject({
  kind: intentKind,
  /** A verb phrase: "bites", "paws the ground". */
  name: text,
  /** The blow, as a percentage of an ordinary one. */
  strike: z.optional(z.strictObject({ aim: strikeAim, percent: count })),
  /** On a strike, these follow only a blow that draws blood. */
  effects: anyEffects,
  /** The monster is gone afterwards, whether or not the blow lands. */
  spends: z.optional(flag),
});
export type MonsterMove = z.infer<typeof move>;

/** Made in this order, round and round. */
const moves = z.array(move).check(z.minLength(1));

const phase = z.strictObject({
  /** It begins when HP first drops below this share of the maximum. */
  belowPercent: count,
  /** A verb phrase for the moment that it begins. */
  cry: text,
  /** The family whose weakness it has from now on. */
  family: z.optional(text),
  effects: anyEffects,
  moves,
});
export type Phase = z.infer<typeof phase>;

/** The HP at or under which a phase begins. */
export function startOf({ belowPercent }: Phase, maxHp: number): number {
  return Math.ceil((maxHp * belowPercent) / 100) - 1;
}

export const monsterKind = z.extend(described, {
  plural: text,
  family: text,
  /** Where it turns up in packs. `null` is a boss, a captain, or one that is only summoned. */
  floors: z.nullable(range),
  /** Compared with an ordinary monster of the floor. */
  hpPercent: count,
  /** On top of the floor's. */
  armour: z.optional(number),
  moves,
  phases: z.optional(z.array(phase)),
  modifiers,
  triggers: monsterTriggers,
  /** The hero cannot attack past it. */
  bodyguard: z.optional(flag),
  /** Losing this percent of its maximum HP in one round cancels what it meant to do. */
  staggerPercent: z.optional(count),
  /** It helps others, so it never leads a pack. */
  support: z.optional(flag),
  /** A pack that it leads is met only on the stairs of a floor that has a captain. */
  captain: z.optional(flag),
  boss: z.optional(flag),
});
export type MonsterKind = z.infer<typeof monsterKind>;

/** The move that a monster in a phase makes after `made` others. Phase 0 is its opening pattern. */
export function moveOf(kind: MonsterKind, phase: number, made: number): MonsterMove {
  const pattern = kind.phases?.[phase - 1]?.moves ?? kind.moves;
  return at(pattern, made % pattern.length);
}

export const hasCaptain = (
  { monsters }: { monsters: Record<string, Pick<MonsterKind, 'captain'>> },
  pack: readonly string[],
): boolean => pack.some((id) => monsters[id]?.captain);

/** Every monster of a family shares one. */
export const weakness = z.object({ vulnerability: affinity, resistance: affinity });
export type Weakness = z.infer<typeof weakness>;
