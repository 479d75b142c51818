import * as z from 'zod/mini';
import type { PackRank, PackState, Ware } from '../../components/map';
import type { Knowledge, Turn } from '../../components/run';
import type { ComponentName, Components } from '../../components/world';
import { BATTLE_RULES } from '../../content/battle-rules';
import type { Weakness } from '../../content/families';
import { TRACKS } from '../../content/growth';
import { GROUNDS } from '../../content/terrain';
import { THEMES } from '../../content/themes';
import type { ThingKind } from '../../core/events';
import { keysOf } from '../../core/lists';
import {
  affinity,
  coordinate,
  dice,
  direction,
  element,
  ending,
  intentKind,
  opponent,
  point,
  setup,
  statusId,
} from './core';
import { effect } from './effects';
import { count, flag, list, number, object, tally, text, words, type Schema } from './kit';

const tag = z.strictObject({});
const ids = list(text);
const rows = list(text, 200);
const stream = z.array(z.int()).check(z.length(4));
const stats = { strength: count, agility: count };
const packState = words<PackState>()(['asleep', 'wandering', 'hunting', 'dazed', 'guarding']);
/** Each of these is drawn as a pip, or has the odds of each of its values worked out. */
const few = count.check(z.lte(100));
const blow = z
  .object({ min: count, max: count })
  .check(z.refine(({ min, max }) => min <= max && max - min <= 100));
const known = z.nullable(affinity);

/** The compiler holds this table to the components: each of them, and each of its fields. */
export const COMPONENT_SCHEMAS: { [Name in ComponentName]: Schema<Components[Name]> } = {
  Identity: object({ id: text, name: text, order: count }),
  Health: object({ current: number, max: number }),
  Stamina: object({ current: number, max: number }),
  Unbounded: tag,
  Attributes: object(stats),
  Level: object({ level: few, progress: number }),
  Growth: object({ track: z.literal(keysOf(TRACKS)) }),
  Element: object({ element }),
  SpellSlots: object({ 2: few, 3: few }),
  Statuses: z.partialRecord(statusId, number),
  OnField: tag,
  Wound: object({ by: text, thisRound: number }),
  Down: tag,
  Falling: tag,
  Duellist: object({ player: opponent, dice }),
  SealedMove: object({ move: z.literal(['attack', 'defend']) }),
  Monster: object({ kind: text, blow: blow, experience: number }),
  Armour: object({ value: number }),
  Pattern: object({ phase: count, moves: count }),
  Intent: object({
    kind: intentKind,
    name: text,
    blows: list(z.object({ target: text, amount: number }), 100),
    effects: list(effect, 100),
    spends: flag,
    locked: flag,
  }),
  Mark: object({ element }),
  Exposed: object({ elements: list(element) }),
  StolenGold: object({ amount: number }),
  Elite: tag,
  Summoned: tag,
  Gone: tag,

  Run: object({ setup, step: tally, ending: z.nullable(ending) }),
  Dice: object({ combat: stream, map: stream, opponent: stream }),
  Weaknesses: z.record(text, object<Weakness>({ vulnerability: affinity, resistance: affinity })),
  Lore: object({
    families: z.record(text, object<Knowledge>({ vulnerability: known, resistance: known })),
    kinds: ids,
  }),
  Revives: object({ count }),
  Tally: object({ battles: count, kills: count }),
  Stage: object({ battle: count }),
  Candidates: object({
    heroes: list(object({ strength: number, agility: number, dice, item: text })),
  }),
  Satchel: object({ gold: count, hasKey: flag, items: z.record(text, count), relics: ids }),
  Battle: object({
    rules: z.literal(keysOf(BATTLE_RULES)),
    round: count,
    turns: list(words<Turn>()(['a', 'b', 'hero', 'wizard'])),
    attackers: ids,
    arrivals: count,
    specialUsed: flag,
    heat: count,
    bloodDrawn: flag,
    block: z.nullable(z.object({ against: text, value: number })),
    escape: z.nullable(z.literal(['running', 'fled', 'vanished'])),
    restLimit: z.nullable(number),
  }),
  Battlefield: object({
    ground: z.literal(keysOf(GROUNDS)),
    reach: z.nullable(count),
    ambush: flag,
    pack: text,
  }),

  Floor: object({ depth: count, theme: z.literal(keysOf(THEMES)), terrain: rows, stairs: point }),
  Memory: object({ rows }),
  Position: point,
  Thing: object({
    kind: words<ThingKind>()([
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
    ]),
    what: text,
    gold: count,
  }),
  Seen: tag,
  Pack: object({
    monsters: list(text, 100),
    rank: words<PackRank>()(['common', 'elite', 'boss']),
    state: packState,
    heading: direction,
    timer: number,
  }),
  Sighting: object({ x: coordinate, y: coordinate, state: packState }),
  Offer: object({ relics: ids }),
  Shop: object({
    wares: list(
      object<Ware>({ kind: z.literal(['item', 'relic']), id: text, price: count, sold: flag }),
    ),
  }),
  Rival: object({ ...stats, prize: text }),
  Visited: tag,
  Descending: tag,
};
