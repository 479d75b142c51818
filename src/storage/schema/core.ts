import * as z from 'zod/mini';
import type { Die } from '../../core/dice';
import { STATUS_IDS, type IntentKind } from '../../core/effects';
import { ELEMENTS, SPELL_LEVELS } from '../../core/elements';
import { DIRECTIONS, type Point } from '../../core/grid';
import {
  BOT_NAMES,
  DUEL_FORMATS,
  type CampaignSetup,
  type DescentSetup,
  type DuelSetup,
  type Ending,
  type HeroSetup,
  type HeroStats,
  type Outcome,
  type Setup,
} from '../../core/modes';
import { MAX_STAT, nameProblem } from '../names';
import { count, list, object, text, words, type Schema } from './kit';

export const element = z.literal(ELEMENTS);
export const affinity = z.literal([...ELEMENTS, 'none']);
export const spellLevel = z.literal(SPELL_LEVELS);
export const statusId = z.literal(STATUS_IDS);
export const direction = z.literal(DIRECTIONS);
export const opponent = z.literal(['human', ...BOT_NAMES]);
const duelFormat = z.literal(DUEL_FORMATS);
export const growingStat = z.literal(['strength', 'agility', 'health']);
export const intentKind = words<IntentKind>()([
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

export const coordinate = count.check(z.lte(1000));
export const point = object<Point>({ x: coordinate, y: coordinate });
export const dice = list(object<Die>({ sides: count, value: count }), 100);

export const ending = object<Ending>({
  outcome: words<Outcome>()(['won', 'lost', 'a', 'b', 'draw']),
  cause: words<Ending['cause']>()(['victory', 'slain', 'forfeit', 'abandoned', 'judged']),
  by: z.nullable(text),
});

const name = text.check(z.refine((name) => nameProblem(name) === null));
const stat = count.check(z.lte(MAX_STAT));
const hero = object<HeroSetup>({
  name,
  stats: z.nullable(object<HeroStats>({ strength: stat, agility: stat })),
});

export const setup: Schema<Setup> = z.union([
  object<DescentSetup>({ mode: z.literal('descent'), seed: z.string(), name }),
  object<CampaignSetup>({ mode: z.literal('campaign'), seed: z.string() }),
  object<DuelSetup>({
    mode: z.literal('duel'),
    seed: z.string(),
    format: duelFormat,
    heroes: z.tuple([hero, hero]),
    opponent,
  }),
]);
