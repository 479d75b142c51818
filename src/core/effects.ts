import type { Element } from './elements';

/** The vocabulary from which monsters, items, relics, reactions and traps are composed. */

export const STATUS_IDS = [
  'ward',
  'might',
  'undying',
  'poison',
  'weak',
  'brittle',
  'stunned',
  'silenced',
  'snared',
  'doom',
  'winded',
] as const;
export type StatusId = (typeof STATUS_IDS)[number];

/** Each status has one number: its strength, or the rounds that it has left. */
export type Statuses = Partial<Record<StatusId, number>>;

/** Whom an effect lands on. */
export type Aim =
  | 'self' //     its owner: the monster, or for a relic whoever set it off
  | 'target' //   whoever the owner was dealing with, or whom the player picks for an item
  | 'hero'
  | 'wizard' //   every wizard on the field
  | 'field' //    the hero and every wizard on the field
  | 'party' //    the hero and every living wizard
  | 'monsters' // every monster
  | 'others'; //  every monster except the owner and the target

/** `amount + perFloor × depth`, rounded, so that a thing can stay useful all the way down. */
export interface Amount {
  amount: number;
  perFloor?: number;
}

export type Effect =
  | ({ do: 'damage'; to: Aim } & Amount)
  | ({ do: 'heal'; to: Aim } & Amount)
  | { do: 'mend'; to: Aim; percent: number }
  | ({ do: 'status'; to: Aim; status: StatusId } & Amount)
  | { do: 'mark'; to: Aim; element: Element }
  | { do: 'cleanse'; to: Aim }
  | { do: 'armour'; to: Aim; amount: number }
  | { do: 'learn'; to: Aim }
  | { do: 'stamina'; amount: number }
  | { do: 'slots'; to: Aim; amount: number }
  | ({ do: 'gold' } & Amount)
  | { do: 'revives'; amount: number }
  | { do: 'grow'; stat: 'strength' | 'agility' | 'health'; amount: number }
  | { do: 'summon'; kind: string }
  | { do: 'leave' }
  | { do: 'escape' }
  | { do: 'reveal-map' }
  | { do: 'lull-packs' }
  | { do: 'wake-packs' };

export function amountOf({ amount, perFloor = 0 }: Amount, depth: number): number {
  return Math.round(amount + perFloor * depth);
}

/** Moments that set off a relic. */
export type PartyMoment =
  | 'battle-start'
  | 'attack' //    the hero's attack lands on the target
  | 'high-roll' // ... with a d20 of HIGH_ROLL or more
  | 'defend' //    the hero defends against the target
  | 'parry' //     ... and stops all of its blow
  | 'rest'
  | 'cast' //      a spell of level 2 or 3 hits the target
  | 'swap'
  | 'check'
  | 'reaction'
  | 'kill'
  | 'item'
  | 'victory'
  | 'new-floor';

/** Moments that set off a monster's trait. */
export type MonsterMoment =
  | 'arrival'
  | 'attacked' // by the hero, who is the target
  | 'spelled' //  by a wizard, who is the target
  | 'death'
  | 'ally-death'
  | 'round-end';

export interface Trigger<Moment> {
  on: Moment;
  effects: readonly Effect[];
}

/** Standing changes to the rules that a relic can make. They add up. */
export type Perk =
  | 'attackBonus' //      damage on each attack
  | 'markedBonus' //      damage on each attack against a marked monster
  | 'pierce' //           armour ignored
  | 'lowestRoll' //       a d20 below this counts as this
  | 'attackCost' //       stamina
  | 'defendCost' //       stamina
  | 'blockBonus'
  | 'spellBonus' //       damage on each spell
  | 'cantripBonus' //     damage on each level 1 spell
  | 'cantripMarks' //     1: level 1 spells leave a mark too
  | 'extraSlots' //       of each level that a wizard has unlocked
  | 'reactionPercent' //  more reaction damage
  | 'groundPercent' //    more from favourable ground
  | 'markDamage' //       to every marked monster, when a round ends
  | 'stealth' //          1: sleeping packs never wake as the party comes near
  | 'discountPercent'; // at the merchant

export type Perks = Partial<Record<Perk, number>>;

/** Standing changes to the rules that a monster can have. */
export interface Traits {
  /** Percent less damage from spells. */
  spellShield?: number;
  /** Percent less damage from the hero's attacks. */
  weaponShield?: number;
  /** The hero cannot attack past it. */
  bodyguard?: true;
  /** Losing this percent of its maximum HP in one round cancels what it meant to do. */
  staggerPercent?: number;
}

export type IntentKind =
  'strike' | 'guard' | 'wind-up' | 'heal' | 'summon' | 'curse' | 'boost' | 'flee' | 'idle';

export interface Blow {
  target: string;
  amount: number;
}

/** What a monster has shown that it will do. */
export interface Intent {
  kind: IntentKind;
  /** A verb phrase such as "bites" or "calls for help". */
  name: string;
  blows: Blow[];
  /** With blows, these follow only a blow that draws blood. */
  effects: Effect[];
}
