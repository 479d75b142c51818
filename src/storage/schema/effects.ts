import * as z from 'zod/mini';
import type { Aim, Effect } from '../../core/effects';
import { element, growingStat, statusId } from './core';
import { number, text, words, type Schema, type Shape } from './kit';

const to = words<Aim>()([
  'self',
  'target',
  'hero',
  'wizard',
  'field',
  'party',
  'monsters',
  'others',
]);
const amount = number;
const growing = { amount, perFloor: z.optional(number) };

const SHAPES: { [Verb in Effect['do']]: Shape<Omit<Extract<Effect, { do: Verb }>, 'do'>> } = {
  damage: { to, ...growing },
  heal: { to, ...growing },
  mend: { to, percent: number },
  status: { to, status: statusId, ...growing },
  mark: { to, element },
  cleanse: { to },
  armour: { to, amount },
  learn: { to },
  stamina: { amount },
  slots: { to, amount },
  gold: growing,
  revives: { amount },
  grow: { stat: growingStat, amount },
  summon: { kind: text },
  leave: {},
  escape: {},
  'reveal-map': {},
  'lull-packs': {},
  'wake-packs': {},
};

export const effect = z.union(
  Object.entries(SHAPES).map(([verb, shape]) => z.object({ do: z.literal(verb), ...shape })),
) as Schema<Effect>;
