import * as z from 'zod/mini';
import { EVENT_FIELDS } from '../../core/events';
import { ending, setup, type HeroSetup, type Setup } from '../../core/modes';
import { count, list, text } from '../../core/schema';
import { Damage } from '../journal/format';
import { MAX_STAT, nameProblem } from '../names';

/** Returns the value itself, not zod's copy: the order of its keys is part of the state. */
export function check<Type>(schema: z.ZodMiniType<Type>, value: unknown, what: string): Type {
  const issue = schema.safeParse(value).error?.issues[0];
  if (!issue) return value as Type;
  throw new Damage(`${[what, ...issue.path.map(String)].join('.').slice(0, 80)} is not valid`);
}

function heroesIn(game: Setup): HeroSetup[] {
  if (game.mode === 'duel') return game.heroes;
  return game.mode === 'descent' ? [{ name: game.name, stats: null }] : [];
}

const couldBeTyped = ({ name, stats }: HeroSetup): boolean =>
  nameProblem(name) === null && Object.values(stats ?? {}).every((stat) => stat <= MAX_STAT);

/** A run file may hold only the names and numbers that a player could have given. */
export const storedSetup = setup.check(z.refine((game) => heroesIn(game).every(couldBeTyped)));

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
  practice: z.optional(z.object({ run: z.string(), step: z.int().check(z.gte(0)) })),
  mods: z.optional(list(z.object({ name: text }), 100)),
});

/** Each event is then checked by its type, and the state by the world that it leads to. */
export const stepSchema = z.object({
  step: z.int().check(z.gte(0)),
  rules: z.optional(count),
  action: z.optional(typed),
  events: list(typed, 10_000),
  path: list(z.union([count, z.tuple([count, text, text, text, z.nullable(text)])]), 100_000),
  stage: count,
  class: z.optional(text),
  assisted: z.optional(z.literal(true)),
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
