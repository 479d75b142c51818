import type { Consequence, TaleOption } from '../../schema/world';
import type { Effect } from '../../vocabulary/effects';

/* Short ways to write a tale. Each returns the plain data that the schema describes. */

type Test = NonNullable<TaleOption['test']>;
type Growth = Extract<Effect, { do: 'grow' }>;

/** One thing that comes of a choice. The screen has room for two in each outcome. */
type Result = Effect | Pick<Consequence, 'relic' | 'draft' | 'sequel'>;

export function outcome(text: string, ...results: Result[]): Consequence {
  return results.reduce<Consequence>(
    (all, it) => ('do' in it ? { ...all, effects: [...all.effects, it] } : { ...all, ...it }),
    { text, effects: [] },
  );
}

export function option(label: string, text: string, ...results: Result[]): TaleOption {
  return { label, outcome: outcome(text, ...results) };
}

export function test(
  label: string,
  [of, against]: [Test['of'], number],
  success: Consequence,
  failure: Consequence,
): TaleOption {
  return { label, test: { of, against, failure }, outcome: success };
}

export function needing(needs: NonNullable<TaleOption['needs']>, it: TaleOption): TaleOption {
  return { ...it, needs };
}

export const gold = (amount: number): Effect => ({ do: 'gold', amount });
export const item = (id: string): Effect => ({ do: 'item', item: id });
export const wound = (to: 'hero' | 'party', percent: number): Effect => ({
  do: 'wound',
  to,
  percent,
});
export const mend = (to: 'hero' | 'party', percent: number): Effect => ({
  do: 'mend',
  to,
  percent,
});
export const grow = (stat: Growth['stat'], amount: number): Effect => ({
  do: 'grow',
  stat,
  amount,
});
export const draft = (kind: NonNullable<Consequence['draft']>): Result => ({ draft: kind });
export const sequel = (tale: string): Result => ({ sequel: tale });

export const RELIC: Result = { relic: true };
export const REVIVE: Effect = { do: 'revives', amount: 1 };
/** The party learns a short cut, quiets the floor, makes a noise, or makes a din. */
export const SHORT_CUT: Effect = { do: 'alarm', amount: -25 };
export const LULL: Effect = { do: 'alarm', amount: -50 };
export const STIR: Effect = { do: 'alarm', amount: 20 };
export const WAKE: Effect = { do: 'alarm', amount: 40 };
