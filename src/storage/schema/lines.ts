import * as z from 'zod/mini';
import { EVENT_FIELDS } from '../../core/events';
import { ending } from '../../core/modes';
import { count, list, text } from '../../core/schema';
import { storedSetup } from './setup';

export const EVENT_SCHEMAS = new Map<string, z.ZodMiniType>(
  Object.entries(EVENT_FIELDS).map(([type, fields]) => [type, z.object(fields)]),
);

const time = z.iso.datetime();
const typed = z.object({ type: text });

export const headerSchema = z.object({
  battlecode: z.literal('run'),
  format: count,
  rules: count,
  started: time,
  setup: storedSetup,
});

/** Each event is then checked by its type, and the state by the world that it leads to. */
export const stepSchema = z.object({
  step: z.int().check(z.gte(0)),
  rules: z.optional(count),
  action: z.optional(typed),
  events: list(typed, 10_000),
  path: list(z.union([count, z.tuple([count, text, text, text, z.nullable(text)])]), 100_000),
  stage: count,
  score: z.int(),
  state: z.string(),
  end: z.optional(
    z.object({
      ending,
      score: z.object({
        total: z.int(),
        parts: list(z.object({ label: text, points: z.int() }), 100),
      }),
      at: time,
    }),
  ),
});
