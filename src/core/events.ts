import type { Die } from './dice';
import type { IntentKind, StatusId } from './effects';
import type { Affinity, Element, SpellLevel } from './elements';
import type { Direction, Point } from './grid';
import type { Ending } from './modes';

/**
 * What happened, in a form that any player may see. Units are named by id: `a` and `b` in a Duel,
 * `hero`, a wizard's element, and `m1`, `m2`, … which start again with each battle.
 */
export type GameEvent = BattleEvent | ConditionEvent | PartyEvent | MapEvent;

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

export type Move = 'attack' | 'defend' | 'rest';
export type BattleResult = 'won' | 'lost' | 'drawn' | 'fled' | 'forfeited';

export type DamageCause =
  'attack' | 'spell' | 'blow' | 'reaction' | 'effect' | 'mark' | 'poison' | 'doom';

export interface DamageEvent {
  type: 'damage';
  /** A unit, or `trap`. Poison and doom give the victim's own id. */
  source: string;
  target: string;
  /** Counted before HP is clamped. */
  amount: number;
  /** The target's HP afterwards. */
  hp: number;
  cause: DamageCause;
  element?: Element;
  /** Present only once the player has learned it. */
  affinity?: 'vulnerable' | 'resisted';
  /** What the hero's defence, and a ward, took off beforehand. */
  blocked?: number;
  warded?: number;
}

export interface Arrival {
  id: string;
  kind: string;
  name: string;
}

type BattleEvent =
  | { type: 'battle-began'; monsters: Arrival[]; ambush: boolean }
  | { type: 'round-began'; round: number }
  | { type: 'sealed'; unit: string }
  /** A hero's move, or the defence that a guarding monster rolls. */
  | { type: 'move'; unit: string; move: Move; value: number; dice: Die[]; target?: string }
  | { type: 'rested'; unit: string; health: number; stamina: number }
  | { type: 'dodged'; source: string; target: string }
  | DamageEvent
  | { type: 'cast'; wizard: Element; spell: SpellLevel; target: string }
  | {
      type: 'learned';
      target: string;
      family: string;
      vulnerability?: Affinity;
      resistance?: Affinity;
    }
  | { type: 'exposed'; wizard: Element; target: string }
  | { type: 'skipped' }
  | { type: 'deployed'; wizard: Element }
  | { type: 'swapped'; from: Element; wizard: Element }
  | { type: 'monster-move'; unit: string; kind: IntentKind; name: string }
  | { type: 'reaction'; reaction: string; wizard: Element; target: string }
  | { type: 'summoned'; source: string; monster: Arrival }
  | { type: 'staggered'; unit: string }
  | { type: 'phase'; unit: string; phase: number }
  | { type: 'enraged'; percent: number }
  /** A monster has left the battle alive, or spent itself. */
  | { type: 'left'; unit: string }
  | { type: 'slain'; unit: string; by: string }
  | { type: 'rose'; unit: string; hp: number }
  | { type: 'fell'; unit: string }
  | { type: 'revived'; wizard: Element; hp: number }
  | { type: 'declined' }
  /** In a Duel, `won` means that `a` won. */
  | { type: 'battle-ended'; result: BattleResult };

type ConditionEvent =
  | { type: 'healed'; unit: string; amount: number; hp: number }
  | { type: 'status'; unit: string; status: StatusId; amount: number }
  | { type: 'cleansed'; unit: string }
  | { type: 'marked'; unit: string; element: Element }
  | { type: 'armour'; unit: string; amount: number }
  | { type: 'stamina'; unit: string; amount: number }
  | { type: 'slots'; unit: string; amount: number };

type PartyEvent =
  | {
      type: 'hero-made';
      unit: string;
      name: string;
      strength: number;
      agility: number;
      dice: Die[];
    }
  | { type: 'joined'; wizard: Element; level: number }
  | { type: 'experience'; amount: number }
  /** `spell` is the spell level that it unlocked, if any. */
  | { type: 'level-up'; unit: string; level: number; maxHp: number; spell: SpellLevel | null }
  | { type: 'grew'; stat: 'strength' | 'agility' | 'health'; amount: number }
  | { type: 'gold'; amount: number }
  | { type: 'revives'; amount: number }
  | { type: 'item-found'; item: string }
  | { type: 'item-used'; item: string; unit: string }
  | { type: 'relic-taken'; relic: string }
  | { type: 'relic-fired'; relic: string }
  | { type: 'run-ended'; ending: Ending };

export type ThingKind =
  | 'pack'
  | 'item'
  | 'gold'
  | 'key'
  | 'trap'
  | 'gate'
  | 'captive'
  | 'altar'
  | 'merchant'
  | 'campfire'
  | 'rival';

export type StopReason =
  | 'sighted' //      a pack or a place came into view
  | 'hunted' //       a pack in sight is hunting the party
  | 'blocked' //      the only way on is through a pack or over a trap
  | 'arrived'
  | 'found' //        the party picked up an item or the key
  | 'explored' //     nothing is left to explore
  | 'stairs-found'
  | 'captive-left' // on the stairs, with a wizard still held on this floor
  | 'locked' //       at the vault's gate without the key
  | 'trapped'
  | 'battle';

type MapEvent =
  | { type: 'floor-entered'; depth: number; theme: string }
  | { type: 'walked'; steps: number; to: Point }
  /** Every walk ends with one, except a `move` or `stride` that nothing interrupted. */
  | { type: 'stopped'; reason: StopReason; thing?: string; direction?: Direction }
  | { type: 'pack-woke'; thing: string }
  | { type: 'key-found' }
  | { type: 'gate-opened' }
  | { type: 'trap-sprung'; trap: string }
  | { type: 'map-revealed' }
  | { type: 'packs-lulled' }
  | { type: 'packs-alarmed' }
  | { type: 'camped'; choice: 'rest' | 'train' | 'raise' }
  | { type: 'duel-settled'; result: 'won' | 'lost' | 'drawn' };
