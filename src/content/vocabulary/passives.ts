import * as z from 'zod/mini';
import { count, list, number } from '../../core/schema';
import { condition } from './conditions';
import { effects } from './effects';
import { growth } from './measures';

/*
 * A passive is anything that changes the rules for as long as it is there: a class, a relic, a
 * status, a mark, or a monster's own nature. All are made of modifiers and triggers.
 */

/** The numbers that a modifier can change. */
const stat = z.literal([
  'attack', //              the hero's strength and d20 together
  'block', //               the hero's agility and d20 together
  'lowest-roll', //         a d20 of the hero's below this counts as this
  'attack-cost', //         stamina
  'defend-cost', //         stamina
  'technique-cost', //      stamina
  'blood-cost', //          the health that a technique takes
  'pierce', //              armour that an attack ignores
  'armour',
  'attack-damage',
  'spell-damage',
  'blow-damage',
  'damage', //              attacks, spells and blows alike
  'attack-damage-taken',
  'spell-damage-taken',
  'blow-damage-taken',
  'damage-taken', //        attacks, spells and blows alike
  'reaction-damage',
  'mark-damage', //         to a marked monster, when a round ends
  'ground-bonus', //        the percent that favourable ground adds to a spell
  'marking', //             above 0, a spell leaves a mark
  'slots', //               of each level that a wizard has unlocked
  'healing', //             that is received
  'dose', //                the points of a status that are given
  'draft-size',
  'wake-chance', //         that a sleeping pack hears the party
  'noise', //               the alarm that a battle raises
  'price',
]);
export type Stat = z.infer<typeof stat>;

/** All that is added comes first. Then each percent is applied in turn, and rounded down. */
const modifier = z.strictObject({
  stat,
  add: z.optional(number),
  /** In a status: added for each point of it. */
  perPoint: z.optional(number),
  ...growth,
  percent: z.optional(number),
  when: z.optional(condition),
});
export type Modifier = z.infer<typeof modifier>;

/** The moments that a class, a relic or the party's statuses can wait for. */
export const partyMoment = z.literal([
  'battle-start',
  'round-start', // once a wizard has been deployed
  'attack', //    the hero's attack lands on the target
  'high-roll', // the same, with a high d20
  'defend', //    the hero defends against the target
  'parry', //     the hero stops all of the target's blow
  'hero-struck', // by the target's blow, warded or not
  'wizard-struck',
  'technique',
  'bleed', //     the hero pays for one in health
  'rest',
  'exhausted', // the same, when it was forced
  'cast', //      a spell hits the target
  'leave', //     a wizard is about to swap out
  'swap',
  'fall', //      of a wizard
  'check',
  'reaction',
  'kill',
  'item',
  'victory',
  'new-floor',
  'taken', //     this very relic is
]);
export type PartyMoment = z.infer<typeof partyMoment>;

/** The moments that a monster can wait for. */
const monsterMoment = z.literal([
  'arrival',
  'attacked', // by the hero, who is the target
  'spelled', //  by a wizard, who is the target
  'death',
  'ally-death',
  'round-end',
]);
export type MonsterMoment = z.infer<typeof monsterMoment>;

/** The moments that a status can wait for. */
const statusMoment = z.literal([
  'tick', //   a round ends, and the status has yet to fade
  'expiry', // it is about to fade away altogether
  'dying', //  its bearer is at 0 HP. A status that answers this is used up.
]);
export type StatusMoment = z.infer<typeof statusMoment>;
export type Moment = PartyMoment | MonsterMoment | StatusMoment;

const trigger = z.strictObject({ when: z.optional(condition), effects });

/** A relic may fire only every so many times, or only once in a round or a battle. */
const counted = z.extend(trigger, {
  every: z.optional(count),
  once: z.optional(z.literal(['round', 'battle'])),
});
export type Trigger<On extends Moment = Moment> = z.infer<typeof counted> & { on: On };

export const modifiers = z.optional(list(modifier));
export const relicTriggers = z.optional(list(z.extend(counted, { on: partyMoment })));
export const monsterTriggers = z.optional(list(z.extend(trigger, { on: monsterMoment })));
export const statusTriggers = z.optional(
  list(z.extend(trigger, { on: z.union([statusMoment, partyMoment, monsterMoment]) })),
);

/** What a passive can keep its bearer from. */
const hindrance = z.literal([
  'moving', //  a monster loses its move
  'stalling', // a monster gets what a boss would, in place of a status that takes its move
  'tricks', //  a monster's moves fail, apart from strikes and wind-ups
  'healing',
  'slots', //   a wizard can cast only spells that need no slot
  'leaving', // a wizard cannot swap out, and the party cannot flee
  'items', //   in battle
  'defending', // the plain move, and no technique
  'tiring', //  a block leaves the hero no worse at the next
]);
export type Hindrance = z.infer<typeof hindrance>;
export const prevents = z.optional(list(hindrance));

export interface Passive {
  name: string;
  fades?: boolean;
  postpones?: boolean;
  spentOn?: PartyMoment;
  modifiers?: Modifier[];
  triggers?: Trigger[];
  prevents?: Hindrance[];
}
