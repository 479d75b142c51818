import type { Ruleset } from '../../../content/ruleset';
import type { Ability, Spell } from '../../../content/schema/entries';
import type { Effect } from '../../../content/vocabulary/effects';
import { range } from '../phrases';
import { PARTY_VOICE, effectsText } from './effects';

export type HeroMoveId = keyof Ruleset['heroes']['moves'];

/** "d20", or "2-12" for a roll that no one die makes. */
export function dieOf({ heroes }: Ruleset, move: HeroMoveId): string {
  const { roll } = heroes.moves[move];
  return roll.min === 1 ? `d${roll.max}` : range(roll);
}

/** "strength + d20". */
export const moveSum = (ruleset: Ruleset, move: HeroMoveId): string =>
  `${ruleset.heroes.moves[move].plus} + ${dieOf(ruleset, move)}`;

/** What a move or a spell does as a matter of course, which the words round its roll have told. */
const isUsual = (effect: Effect): boolean =>
  effect.do === 'attack' ||
  effect.do === 'block' ||
  (effect.do === 'spell' && effect.to === 'target');

/** " Also makes the target weak for 1 round." Empty for an ability that does only the usual. */
export function extrasOf(ruleset: Ruleset, { effects }: Ability, depth: number): string {
  const extras = effects.filter((effect) => !isUsual(effect));
  if (extras.length === 0) return '';
  const text = effectsText(extras, { ruleset, depth, voice: PARTY_VOICE });
  return ` ${extras.length < effects.length ? 'Also' : 'It'} ${text}.`;
}

/** "2-12" and then the `unit`, or "no damage" for a spell that makes no use of its roll. */
export const damageOf = ({ effects, roll }: Spell, unit = ''): string =>
  effects.some((effect) => effect.do === 'spell') ? `${range(roll)}${unit}` : 'no damage';

export const leavesMark = ({ effects }: Spell): boolean =>
  effects.some((effect) => effect.do === 'spell' && effect.marks);
