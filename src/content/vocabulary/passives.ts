import * as z from 'zod/mini';
import { list, number } from '../../core/schema';
import { condition } from './conditions';
import { effects } from './effects';

/*
 * A passive is anything that changes the rules for as long as it is there: a relic, a status, a
 * mark, or a monster's own nature. All four are made of modifiers and triggers.
 */

/** The numbers that a modifier can change. */
const stat = z.literal([
  'attack', //              the hero's strength and d20 together
  'block', //               the hero's agility and d20 together
  'lowest-roll', //         a d20 of the hero's below this counts as this
  'attack-cost', //         stamina
  'defend-cost', //         stamina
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
  'wake-chance', //         that a sleeping pack hears the party
  'price',
]);
export type Stat = z.infer<typeof stat>;

/** All that is added comes first. Then each percent is applied in turn, and rounded down. */
const modifier = z.strictObject({
  stat,
  add: z.optional(number),
  /** In a status: added for each point of it. */
  perPoint: z.optional(number),
  percent: z.optional(number),
  when: z.optional(condition),
});
export type Modifier = z.infer<typeof modifier>;

/** The moments that a relic can wait for. */
const partyMoment = z.literal([
  'battle-start',
  'attack', //    the hero's attack lands on the target
  'high-roll', // the same, with a high d20
  'defend', //    the hero defends against the target
  'parry', //     the hero stops all of the target's blow
  'rest',
  'cast', //      a spell hits the target
  'swap',
  'check',
  'reaction',
  'kill',
  'item',
  'victory',
  'new-floor',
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
  'dying', //  the monster that bears it is at 0 HP. A status that answers this is used up.
]);
export type StatusMoment = z.infer<typeof statusMoment>;
export type Moment = PartyMoment | MonsterMoment | StatusMoment;

const trigger = z.strictObject({ when: z.optional(condition), effects });
export type Trigger<On extends Moment = Moment> = z.infer<typeof trigger> & { on: On };

export const modifiers = z.optional(list(modifier));
export const relicTriggers = z.optional(list(z.extend(trigger, { on: partyMoment })));
export const monsterTriggers = z.optional(list(z.extend(trigger, { on: monsterMoment })));
export const statusTriggers = z.optional(list(z.extend(trigger, { on: statusMoment })));

/** What a status or a mark can keep its bearer from. */
const hindrance = z.literal([
  'moving', //  a monster loses its move
  'tricks', //  a monster's moves fail, apart from strikes and wind-ups
  'healing',
  'slots', //   a wizard can cast only spells that need no slot
  'leaving', // a wizard cannot swap out, and the party cannot flee
]);
export type Hindrance = z.infer<typeof hindrance>;
export const prevents = z.optional(list(hindrance));

export interface Passive {
  name: string;
  fades?: boolean;
  modifiers?: Modifier[];
  triggers?: Trigger[];
  prevents?: Hindrance[];
}
