import * as z from 'zod/mini';
import { SLOT_LEVELS, type SpellLevel } from '../../core/elements';
import { count, element, flag, number, range, text } from '../../core/schema';
import { effects } from '../vocabulary/effects';
import { modifiers, prevents, relicTriggers, statusTriggers } from '../vocabulary/passives';

/** How a thing is shown to the player. Its rule text is generated from its data. */
export const described = z.strictObject({ name: text, glyph: text, flavour: text });
export type Described = z.infer<typeof described>;

/** Something that is done on a turn. A hero's move, a spell and an item are each one. */
const ability = z.strictObject({
  name: text,
  /** Whom the player picks. An `ally` must be hurt, and a `striker` must be about to strike. */
  target: z.optional(z.literal(['monster', 'striker', 'ally'])),
  effects,
});
export type Ability = z.infer<typeof ability>;

export const heroMove = z.extend(ability, {
  cost: z.strictObject({ stamina: count }),
  roll: range,
  /** The attribute that is added to the roll. */
  plus: z.literal(['strength', 'agility']),
});
export type HeroMove = z.infer<typeof heroMove>;

export const spell = z.extend(ability, {
  element,
  /** The wizard level at which it is learned. */
  needsLevel: count,
  /** Without a cost it is a level 1 spell, and can be cast any number of times. */
  cost: z.optional(z.strictObject({ slot: z.literal(SLOT_LEVELS) })),
  target: z.literal('monster'),
  roll: range,
});
export type Spell = z.infer<typeof spell>;

export const levelOf = ({ cost }: Spell): SpellLevel => cost?.slot ?? 1;

export const item = z.extend(ability, {
  ...described.shape,
  usable: z.literal(['battle', 'map', 'anywhere']),
  price: count,
  /** How often it turns up, compared with the others. */
  weight: count,
});
export type Item = z.infer<typeof item>;

export const relic = z.extend(described, { modifiers, triggers: relicTriggers });
export type Relic = z.infer<typeof relic>;

/** A trap is always visible, springs once, and never takes anyone's last hit point. */
export const trap = z.extend(described, { effects });
export type Trap = z.infer<typeof trap>;

/**
 * A status has one number, its points: its strength, or the rounds that it has left. Every status
 * ends with the battle, and a wizard's ends on leaving the field.
 */
export const status = z.strictObject({
  name: text,
  harmful: flag,
  /** Whether it loses a point when a round ends. */
  fades: flag,
  /** What a second dose leaves: the two together, the larger, or the first as it was. */
  stacking: z.literal(['sum', 'larger', 'first']),
  /** Whether damage comes off its points before it comes off HP. */
  soaks: z.optional(flag),
  /** The status that a boss gets in its place. */
  onBoss: z.optional(text),
  modifiers,
  triggers: statusTriggers,
  prevents,
});
export type Status = z.infer<typeof status>;

/** The points of each status that a unit bears. */
export type Statuses = Partial<Record<string, number>>;

/** What an element's mark does to a monster, until a reaction uses it up. */
export const mark = z.strictObject({ name: text, modifiers, prevents });
export type Mark = z.infer<typeof mark>;

export const reaction = z.strictObject({
  name: text,
  /** The mark and the element that meets it, in either order. */
  elements: z.tuple([element, element]),
  /** Damage for each level of the wizard who sets it off. */
  damagePerLevel: number,
  effects,
});
export type Reaction = z.infer<typeof reaction>;
