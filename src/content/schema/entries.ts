import * as z from 'zod/mini';
import { SLOT_LEVELS, type SpellLevel } from '../../core/elements';
import { count, element, flag, number, range, text } from '../../core/schema';
import { condition } from '../vocabulary/conditions';
import { effects } from '../vocabulary/effects';
import {
  modifiers,
  partyMoment,
  prevents,
  relicTriggers,
  statusTriggers,
} from '../vocabulary/passives';

/** How a thing is shown to the player. Its rule text is generated from its data. */
export const described = z.strictObject({ name: text, glyph: text, flavour: text });
export type Described = z.infer<typeof described>;

/** Something that is done on a turn. A hero's move, a technique, a spell and an item are each one. */
const ability = z.strictObject({
  name: text,
  /** Whom the player picks. An `ally` must be hurt, and a `striker` must be about to strike. */
  target: z.optional(z.literal(['monster', 'striker', 'ally'])),
  effects,
  /** They hold for this ability alone. */
  modifiers,
});
export type Ability = z.infer<typeof ability>;

const move = z.extend(ability, {
  cost: z.strictObject({ stamina: count, health: z.optional(count) }),
  /** The attribute that is added to its d20. Without one, it rolls nothing. */
  plus: z.optional(z.literal(['strength', 'agility'])),
  /** What must hold for it to be used. */
  needs: z.optional(condition),
});

export const heroMove = z.extend(z.required(move, { plus: true }), { roll: range });
export type HeroMove = z.infer<typeof heroMove>;

export const technique = z.extend(move, {
  /** Without a class, every hero who has one can use it, and it takes no place. */
  class: z.optional(text),
  /** What its improved form has instead. */
  improved: z.optional(z.partial(move)),
});
export type Technique = z.infer<typeof technique>;

export const heroClass = z.extend(described, {
  modifiers,
  triggers: relicTriggers,
  technique: text,
});
export type HeroClass = z.infer<typeof heroClass>;

export const spell = z.extend(ability, {
  element,
  /** The wizard level at which it is learned. */
  needsLevel: count,
  /** Without a cost it is a level 1 spell, and can be cast any number of times. */
  cost: z.optional(z.strictObject({ slot: z.literal(SLOT_LEVELS) })),
  target: z.literal('monster'),
  roll: range,
  /** No wizard starts with it. A draft puts it in the place of the spell of its level. */
  drafted: z.optional(flag),
  improved: z.optional(z.partial(z.strictObject({ roll: range, effects, modifiers }))),
});
export type Spell = z.infer<typeof spell>;

export const levelOf = ({ cost }: Pick<Spell, 'cost'>): SpellLevel => cost?.slot ?? 1;

export const item = z.extend(ability, {
  ...described.shape,
  usable: z.literal(['battle', 'map', 'anywhere']),
  price: count,
  /** How often it turns up, compared with the others. */
  weight: count,
});
export type Item = z.infer<typeof item>;

export const rarity = z.literal(['common', 'uncommon', 'rare', 'boss']);

export const relic = z.extend(described, {
  modifiers,
  triggers: relicTriggers,
  prevents,
  /** The default is `common`. A `boss` relic is offered by a boss, and nowhere else. */
  rarity: z.optional(rarity),
  /** It is offered only to this class. */
  class: z.optional(text),
});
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
  /** What a second dose leaves: the two together, the larger, the first as it was, or the last. */
  stacking: z.literal(['sum', 'larger', 'first', 'last']),
  /** The most points that one unit can bear. */
  most: z.optional(count),
  /** Whether its points are the face of the bearer's next d20, which uses it up. */
  foretells: z.optional(flag),
  /** The moment that uses it up. */
  spentOn: z.optional(partyMoment),
  /** Whether a move that it cancels is made later instead. */
  postpones: z.optional(flag),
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
  /** Damage for each level of the spell that sets it off. */
  damagePerSpellLevel: z.optional(number),
  effects,
});
export type Reaction = z.infer<typeof reaction>;
