import * as z from 'zod/mini';
import { ELEMENTS } from './elements';
import { DIRECTIONS } from './grid';

/*
 * The small schemas that content, components and events are built from. The types of all three
 * are inferred from their schemas, so that what is checked and what is compiled cannot differ.
 */

/** No rule makes a larger number, and a forged one could keep a screen drawing for ever. */
const LIMIT = 100_000;

export const number = z.number().check(z.gte(-LIMIT), z.lte(LIMIT));
export const count = z.int().check(z.gte(0), z.lte(LIMIT));
/** For numbers that are drawn as pips, or of which every value is tried. */
export const few = count.check(z.lte(100));
export const text = z.string().check(z.maxLength(1000));
export const flag = z.boolean();

export function list<Item extends z.ZodMiniType>(
  item: Item,
  most = 1000,
): z.ZodMiniType<z.output<Item>[]> {
  // The length comes first, so that a huge list is refused without a complaint for each item.
  return z.pipe(z.array(z.any()).check(z.maxLength(most)), z.array(item));
}

export const element = z.literal(ELEMENTS);
export const affinity = z.literal([...ELEMENTS, 'none']);

export const range = z
  .object({ min: count, max: count })
  .check(
    z.refine(({ min, max }) => min <= max && max - min <= 100, 'max must be 0 to 100 over min'),
  );

export const dice = list(z.object({ sides: count, value: count }), 100);

const coordinate = count.check(z.lte(1000));
export const point = z.object({ x: coordinate, y: coordinate });

export const direction = z.literal(DIRECTIONS);

export const heroStats = z.object({ strength: count, agility: count });
export const growingStat = z.literal(['strength', 'agility', 'health', 'stamina']);

export const intentKind = z.literal([
  'strike',
  'guard',
  'wind-up',
  'heal',
  'summon',
  'curse',
  'boost',
  'flee',
  'idle',
]);
