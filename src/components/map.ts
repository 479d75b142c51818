import * as z from 'zod/mini';
import { thingKind } from '../core/events';
import { count, direction, flag, heroStats, list, number, point, text } from '../core/schema';
import { define, tag } from './world/define';

const rows = list(text, 200);

export const Floor = define({
  about: "The Descent's present floor, as it really is.",
  shape: z.object({ depth: count, theme: text, terrain: rows, stairs: point }),
  shown: { part: ({ depth, theme }) => ({ depth, theme }) },
  always: ['floor'],
});

export const Memory = define({
  about: 'The terrain as the party remembers it.',
  shape: z.object({ rows }),
  shown: { part: ({ rows }) => ({ cellsSeen: rows.join('').replaceAll(' ', '').length }) },
  always: ['floor'],
});

export const Position = define({
  about: 'A place on the floor.',
  shape: point,
  shown: { part: (position, roles) => (roles.includes('pack') ? undefined : position) },
  always: ['hero', 'thing'],
});

export const Thing = define({
  about: "Something on the floor. `what` is an item, a trap or a captive's element.",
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
  }),
  shown: { part: ({ monsters, rank }) => ({ monsters, rank }) },
  always: ['pack'],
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
  about: 'The merchant, campfire or rival that the party is at.',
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
