import * as z from 'zod/mini';
import { Damage } from '../journal/format';

/** No rule makes a larger number, and a forged one could keep a screen drawing for ever. */
const LIMIT = 100_000;

export type Schema<Type> = z.ZodMiniType<Type>;

/** A schema for each field, so that the compiler notices a field that is missing or mistyped. */
export type Shape<Type> = { [Field in keyof Required<Type>]: Schema<Type[Field]> };

export function object<Type>(shape: Shape<NoInfer<Type>>): Schema<Type> {
  return z.object(shape) as unknown as Schema<Type>;
}

/** The words of a union type. The compiler refuses the list unless it has them all. */
export function words<Word extends string>(): <const List extends readonly Word[]>(
  list: [Word] extends [List[number]] ? List : never,
) => Schema<Word> {
  return (list) => z.literal(list) as Schema<Word>;
}

export const number = z.number().check(z.gte(-LIMIT), z.lte(LIMIT));
export const count = z.int().check(z.gte(0), z.lte(LIMIT));
/** Steps and scores, which no loop runs over. */
export const tally = z.int();
export const text = z.string().check(z.maxLength(1000));
export const flag = z.boolean();

export function list<Item>(item: Schema<Item>, most = 1000): Schema<Item[]> {
  // The length comes first, so that a huge list is refused without a complaint for each item.
  return z.pipe(z.array(z.any()).check(z.maxLength(most)), z.array(item));
}

/** Returns the value itself, not zod's copy: the order of its keys is part of the state. */
export function check<Type>(schema: Schema<Type>, value: unknown, what: string): Type {
  const issue = schema.safeParse(value).error?.issues[0];
  if (!issue) return value as Type;
  throw new Damage(`${[what, ...issue.path.map(String)].join('.').slice(0, 80)} is not valid`);
}
