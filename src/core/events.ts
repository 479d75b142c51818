import * as z from 'zod/mini';
import { ending } from './modes';
import {
  affinity,
  count,
  dice,
  direction,
  element,
  flag,
  growingStat,
  intentKind,
  list,
  number,
  point,
  text,
} from './schema';
import { GROUNDS } from './terrain';

/**
 * Units are named by id: `a` and `b` in a Duel, `hero`, a wizard's element, and `m1`, `m2`, …
 * which start again with each battle.
 */
const unit = text;
const wizard = element;
const amount = number;

/** An ability's id, which its improved form keeps. Older run files lack it. */
const named = { ability: z.optional(text), improved: z.optional(flag) };

const arrival = z.object({ id: unit, kind: text, name: text });
export type Arrival = z.infer<typeof arrival>;

export const thingKind = z.literal([
  'pack',
  'item',
  'gold',
  'key',
  'trap',
  'gate',
  'captive',
  'altar',
  'merchant',
  'campfire',
  'rival',
  'tale',
  'obelisk',
]);
export type ThingKind = z.infer<typeof thingKind>;

const stopReason = z.literal([
  'sighted', //      a pack or a place came into view
  'hunted', //       a pack in sight is hunting the party
  'blocked', //      the only way on is through a pack or over a trap
  'arrived',
  'found', //        the party picked up an item or the key
  'explored', //     nothing is left to explore
  'stairs-found',
  'captive-left', // on the stairs, with a wizard still held on this floor
  'locked', //       at the vault's gate without the key
  'trapped',
  'battle',
]);
export type StopReason = z.infer<typeof stopReason>;

/** The fields of each type of event. An event tells what happened, in a form that any player may see. */
export const EVENT_FIELDS = {
  'battle-began': { monsters: list(arrival, 100), ambush: flag },
  'round-began': { round: count },
  sealed: { unit },
  /** A hero's move, or the defence that a guarding monster rolls. */
  move: {
    unit,
    move: z.literal(['attack', 'defend', 'rest', 'technique']),
    ...named,
    value: number,
    dice,
    target: z.optional(unit),
  },
  rested: { unit, health: number, stamina: number },
  dodged: { source: unit, target: unit },
  damage: {
    /** A unit, or `trap`. A status gives its bearer's id. */
    source: unit,
    target: unit,
    /** Counted before HP is clamped. */
    amount,
    /** The target's HP afterwards. */
    hp: number,
    /** `attack`, `spell`, `blow`, `reaction`, `effect`, `mark`, `blood`, or the id of a status. */
    cause: text,
    element: z.optional(element),
    /** Present only once the player has learned it. */
    affinity: z.optional(z.literal(['vulnerable', 'resisted'])),
    /** What the hero's defence, and a ward, took off beforehand. */
    blocked: z.optional(number),
    warded: z.optional(number),
    /** What was lost on a boss that held. */
    held: z.optional(number),
  },
  /** `spell` is its place among the wizard's spells, from 1. */
  cast: { wizard, spell: count, ...named, target: unit },
  learned: {
    target: unit,
    family: text,
    vulnerability: z.optional(affinity),
    resistance: z.optional(affinity),
  },
  exposed: { wizard, target: unit },
  skipped: {},
  deployed: { wizard },
  swapped: { from: wizard, wizard },
  'monster-move': { unit, kind: intentKind, name: text },
  reaction: { reaction: text, wizard, target: unit },
  summoned: { source: unit, monster: arrival },
  staggered: { unit },
  taunted: { unit },
  /** The monsters were ready for the technique or the spell that `unit` is about to use. */
  expected: { unit, ...named },
  softened: { unit, amount },
  imbued: { element },
  /** The hero or the wizard has another turn this round. */
  encore: { turn: z.literal(['hero', 'wizard']) },
  phase: { unit, phase: count },
  enraged: { percent: number },
  /** A monster has left the battle alive, or spent itself. */
  left: { unit },
  slain: { unit, by: unit },
  rose: { unit, hp: number },
  fell: { unit },
  revived: { wizard, hp: number },
  declined: {},
  /** In a Duel, `won` means that `a` won. */
  'battle-ended': { result: z.literal(['won', 'lost', 'drawn', 'fled', 'forfeited']) },

  healed: { unit, amount, hp: number },
  status: { unit, status: text, amount },
  cleansed: { unit },
  marked: { unit, element },
  unmarked: { unit },
  armour: { unit, amount },
  stamina: { unit, amount },
  slots: { unit, amount },

  'hero-made': { unit, name: text, strength: number, agility: number, dice },
  joined: { wizard, level: count },
  experience: { amount },
  /** `spell` is the place of the first spell that it brought, if any. */
  'level-up': { unit, level: count, maxHp: number, spell: z.nullable(count) },
  grew: { stat: growingStat, amount },
  gold: { amount },
  revives: { amount },
  'item-found': { item: text },
  'item-used': { item: text, unit },
  'relic-taken': { relic: text },
  'relic-fired': { relic: text },
  /** `unit` has learned or improved an ability. `replaced` is the key of one that made room. */
  drafted: { unit, ...named, replaced: z.optional(text) },
  passed: {},
  'run-ended': { ending },

  'floor-entered': { depth: count, theme: text },
  walked: { steps: count, to: point },
  /** Every walk ends with one, except a `move` or `stride` that nothing interrupted. */
  stopped: { reason: stopReason, thing: z.optional(text), direction: z.optional(direction) },
  'pack-woke': { thing: text },
  'key-found': {},
  'gate-opened': {},
  /** The keeper of the stairs has lost this status. */
  'obelisk-broken': { boon: text },
  'trap-sprung': { trap: text },
  'map-revealed': {},
  'packs-lulled': {},
  'packs-alarmed': {},
  /** Something other than a step, a battle or a visit has changed the alarm. */
  alarm: { amount },
  'alarm-marked': { mark: z.literal(['awake', 'roused', 'hunted']) },
  /** A wizard has turned the ground against a pack. */
  ploy: { thing: text, wizard, ground: z.literal(GROUNDS) },
  /** A monster of a nearby pack has come into the battle. */
  reinforced: { monster: arrival },
  camped: { choice: z.literal(['rest', 'train', 'raise']) },
  /** `rolled` is the d20 of a test, and `passed` is false only for a test that failed. */
  answered: { tale: text, option: count, rolled: z.optional(count), passed: flag },
  'duel-settled': { result: z.literal(['won', 'lost', 'drawn']) },
};

type Fields = typeof EVENT_FIELDS;

export type GameEvent = {
  [Type in keyof Fields]: z.core.$InferObjectOutput<
    { type: z.ZodMiniLiteral<Type> } & Fields[Type],
    Record<never, never>
  >;
}[keyof Fields];

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
export type DamageEvent = EventOf<'damage'>;
export type Move = EventOf<'move'>['move'];
export type BattleResult = EventOf<'battle-ended'>['result'];

export function eventsOf<Type extends GameEvent['type']>(
  events: readonly GameEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

const PHASE_EVENTS: readonly GameEvent['type'][] = ['status', 'cleansed', 'summoned'];

/** What a new phase brought with it. Nothing marks where that ends, so it is what directly follows. */
export function broughtBy(events: readonly GameEvent[], phase: EventOf<'phase'>): GameEvent[] {
  const later = events.slice(events.indexOf(phase) + 1);
  const end = later.findIndex(({ type }) => !PHASE_EVENTS.includes(type));
  return end < 0 ? later : later.slice(0, end);
}

/** The statuses that a new phase took from others than its monster. */
export const strippedBy = (
  events: readonly GameEvent[],
  phase: EventOf<'phase'>,
): EventOf<'status'>[] =>
  eventsOf(broughtBy(events, phase), 'status').filter(
    ({ unit, amount }) => unit !== phase.unit && amount < 0,
  );
