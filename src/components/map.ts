import * as z from 'zod/mini';
import { siteKind } from '../content/schema/dungeon';
import { thingKind } from '../core/events';
import {
  count,
  direction,
  element,
  flag,
  heroStats,
  list,
  number,
  point,
  text,
} from '../core/schema';
import { GROUNDS } from '../core/terrain';
import { define, tag } from './world/define';

const rows = list(text, 200);

export const Floor = define({
  about: "The Descent's present floor, as it really is.",
  shape: z.object({ depth: count, theme: text, terrain: rows, stairs: point }),
  shown: { part: ({ depth, theme }) => ({ depth, theme }) },
  always: ['floor'],
});

/** One way down, with all that its stairs say of the floor below and of its act. */
const way = z.object({
  region: text,
  boss: text,
  sites: list(siteKind, 20),
  vault: flag,
  captive: z.nullable(element),
});
export type Way = z.infer<typeof way>;

export const Route = define({
  about: 'The way that the party took to each floor so far.',
  shape: z.object({ ways: list(way, 200) }),
  shown: true,
  sometimes: ['descent'],
});

export const Stairs = define({
  about: 'The ways down that the party is looking at, kept when its game is given another seed.',
  shape: z.object({ ways: list(way, 20) }),
  shown: true,
  sometimes: ['descent'],
});

export const Sequels = define({
  about:
    "The tales that the party's choices have set going, and the floor where each will turn up.",
  shape: z.object({ due: list(z.object({ tale: text, depth: count }), 100) }),
  shown: false,
  sometimes: ['descent'],
});

export const Memory = define({
  about: 'The terrain as the party remembers it.',
  shape: z.object({ rows }),
  shown: { part: ({ rows }) => ({ cellsSeen: rows.join('').replaceAll(' ', '').length }) },
  always: ['floor'],
});

export const Alarm = define({
  about:
    'How much noise the party has made on this floor, and at what level the next hunter comes.',
  shape: z.object({ level: count, hunterAt: count }),
  shown: true,
  sometimes: ['floor'],
});

export const Position = define({
  about: 'A place on the floor.',
  shape: point,
  shown: { part: (position, roles) => (roles.includes('pack') ? undefined : position) },
  always: ['hero', 'thing'],
});

export const Thing = define({
  about:
    "Something on the floor. `what` is an item, a trap, a tale, a captive's element or an obelisk's boon.",
  shape: z.object({ kind: thingKind, what: text, gold: count }),
  shown: { part: ({ kind, what }) => ({ kind, what }) },
  always: ['thing'],
});

export const Seen = define({
  about: 'The party has seen it.',
  shape: tag,
  shown: true,
  sometimes: ['thing'],
});

const packState = z.literal(['asleep', 'wandering', 'hunting', 'dazed', 'guarding']);
export type PackState = z.infer<typeof packState>;

const packRank = z.literal(['common', 'elite', 'boss']);
export type PackRank = z.infer<typeof packRank>;

export const Pack = define({
  about: 'Monsters that move together on the map, and what they are doing.',
  shape: z.object({
    monsters: list(text, 100),
    rank: packRank,
    state: packState,
    heading: direction,
    timer: number,
    /** The status that its elite leader bears. */
    trait: z.optional(text),
  }),
  shown: { part: ({ monsters, rank, trait }) => ({ monsters, rank, ...(trait && { trait }) }) },
  always: ['pack'],
});

export const Hindered = define({
  about: 'A wizard has turned this ground against the pack.',
  shape: z.object({ ground: z.literal(GROUNDS) }),
  shown: true,
  sometimes: ['pack'],
});

export const Hunter = define({
  about: 'The alarm has sent this pack. Nothing is gained by beating it.',
  shape: tag,
  shown: true,
  sometimes: ['pack'],
});

export const Sighting = define({
  about: 'Where a pack was, and what it was doing, when the party last saw it.',
  shape: z.extend(point, { state: packState }),
  shown: true,
  sometimes: ['thing'],
});

export const Offer = define({
  about:
    'Relics to choose from: kept by an altar or a pack, and by the run while the player chooses.',
  shape: z.object({ relics: list(text) }),
  shown: { part: (offer, roles) => (roles.includes('run') ? offer : undefined) },
  always: ['altar'],
  sometimes: ['descent', 'thing'],
});

const ware = z.object({ kind: z.literal(['item', 'relic']), id: text, price: count, sold: flag });
export type Ware = z.infer<typeof ware>;

export const Shop = define({
  about: "A merchant's wares.",
  shape: z.object({ wares: list(ware) }),
  shown: false,
  always: ['merchant'],
});

export const Rival = define({
  about: "A rival's strength and agility, and the item for beating them.",
  shape: z.extend(heroStats, { prize: text }),
  shown: false,
  always: ['rival'],
});

export const Visited = define({
  about: 'The merchant, campfire, rival or tale that the party is at.',
  shape: tag,
  shown: true,
  sometimes: ['thing'],
});

export const Descending = define({
  about: 'The hero has taken the stairs.',
  shape: tag,
  shown: true,
  sometimes: ['hero'],
});
