import type * as z from 'zod/mini';
import { Damage } from '../journal/format';

/** Returns the value itself, not zod's copy: the order of its keys is part of the state. */
export function check<Type>(schema: z.ZodMiniType<Type>, value: unknown, what: string): Type {
  const issue = schema.safeParse(value).error?.issues[0];
  if (!issue) return value as Type;
  throw new Damage(`${[what, ...issue.path.map(String)].join('.').slice(0, 80)} is not valid`);
}
