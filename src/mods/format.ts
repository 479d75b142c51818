import * as z from 'zod/mini';
import type { Table } from '../content/parts';
import { heroClass, item, relic, spell, status, technique } from '../content/schema/entries';
import { monsterKind } from '../content/schema/monsters';
import { region, rung, tale } from '../content/schema/world';
import { keysOf } from '../core/lists';
import type { Fields } from '../core/records';
import { count, flag, text } from '../core/schema';
import { GROUNDS } from '../core/terrain';

/* What a mod may hold: the game's own schemas, with less that must be said. */

/** Raise it when a mod that loads today would no longer load, or would mean something else. */
export const MOD_FORMAT = 1;

/** The default glyph is the first letter of the id. */
const looks = { glyph: z.optional(text), flavour: z._default(text, '') };

const encounter = z.strictObject({
  regions: z.array(text).check(z.minLength(1)),
  /** The leader comes first. A boss stands alone, and joins those who may end the act. */
  monsters: z.array(text).check(z.minLength(1)),
});

/** The schema of a whole entry of each kind. */
export const ENTRIES = {
  classes: z.extend(heroClass, looks),
  techniques: technique,
  spells: z.extend(z.omit(spell, { drafted: true }), {
    needsLevel: z.optional(count),
    target: z._default(z.literal('monster'), 'monster'),
  }),
  statuses: z.extend(status, {
    fades: z._default(flag, false),
    stacking: z._default(status.shape.stacking, 'sum'),
  }),
  relics: z.extend(relic, looks),
  items: z.extend(z.omit(item, { modifiers: true }), { ...looks, weight: z._default(count, 2) }),
  monsters: z.extend(z.omit(monsterKind, { floors: true }), {
    ...looks,
    plural: z.optional(text),
    hpPercent: z._default(count, 100),
  }),
  encounters: encounter,
  events: tale,
  // A floor's shape is borrowed, because most others would leave no room for what it must hold.
  regions: z.extend(region, {
    name: text,
    flavour: looks.flavour,
    layout: z._default(text, 'halls'),
    ground: z.optional(z.literal(GROUNDS)),
  }),
  ladder: z.extend(rung, { difficulty: z.optional(count) }),
};

export type Kind = keyof typeof ENTRIES;
export const KINDS = keysOf(ENTRIES);

export type Catalogue = { [K in Kind]: Record<string, z.output<(typeof ENTRIES)[K]>> };

/** An entry of a mod is a whole new one, some fields of one that exists, or `null` to remove it. */
export type Mod = { format?: number; name: string; about?: string } & {
  [K in Kind]?: Record<string, Fields | null>;
};

export const HEADING = {
  $schema: z.optional(text),
  format: z.optional(z.literal(MOD_FORMAT)),
  name: z.optional(text),
  about: z.optional(text),
};

export interface Thing {
  kind: Kind;
  id: string;
}

/** Players and mods say "event" for what the code calls a tale. */
export const kindOfTable = (table: Table): Kind => (table === 'tales' ? 'events' : table);

export const ONE_OF: Readonly<Record<Kind, string>> = {
  classes: 'class',
  techniques: 'technique',
  spells: 'spell',
  statuses: 'status',
  relics: 'relic',
  items: 'item',
  monsters: 'monster',
  encounters: 'encounter',
  events: 'event',
  regions: 'region',
  ladder: 'rung',
};

export const thingsIn = (catalogue: Catalogue): Thing[] =>
  KINDS.flatMap((kind) => Object.keys(catalogue[kind]).map((id) => ({ kind, id })));

/** Each entry of a mod, in the order of the kinds. */
export function entriesOf(mod: Mod): (Thing & { fields: Fields | null })[] {
  return KINDS.flatMap((kind) =>
    Object.entries(mod[kind] ?? {}).map(([id, fields]) => ({ kind, id, fields })),
  );
}
