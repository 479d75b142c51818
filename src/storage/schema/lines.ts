import * as z from 'zod/mini';
import type { Score } from '../../game/types';
import type { Header, StepLine } from '../journal/format';
import { ending, setup } from './core';
import { count, list, object, tally, text } from './kit';

const time = z.iso.datetime();
const typed = z.object({ type: text });

export const headerSchema = object<Header>({
  battlecode: z.literal('run'),
  format: count,
  rules: count,
  started: time,
  setup,
});

/** Each event is then checked by its type, and the state by the world that it leads to. */
type Envelope = Omit<StepLine, 'events'> & { events: { type: string }[] };

export const stepSchema = object<Envelope>({
  step: tally.check(z.gte(0)),
  rules: z.optional(count),
  action: z.optional(typed),
  events: list(typed, 10_000),
  path: list(z.union([count, z.tuple([count, text, text, text, z.nullable(text)])]), 100_000),
  stage: count,
  score: tally,
  state: z.string(),
  end: z.optional(
    z.object({
      ending,
      score: object<Score>({
        total: tally,
        parts: list(z.object({ label: text, points: tally }), 100),
      }),
      at: time,
    }),
  ),
});
