import type { Ruleset } from '../../../content/ruleset';
import type { Ability, Spell } from '../../../content/schema/entries';
import type { Effect } from '../../../content/vocabulary/effects';
import { listOf, range, sentence } from '../phrases';
import { effectSentences, effectsText } from './effects';
import { merged, modifierClauses } from './modifiers';
import { PARTY_VOICE, type Voice, type Wording } from './wording';

export type HeroMoveId = keyof Ruleset['heroes']['moves'];

/** "d20", or "2-12" for a roll that no one die makes. */
export function dieOf({ heroes }: Ruleset, move: HeroMoveId): string {
  const { roll } = heroes.moves[move];
  return roll.min === 1 ? `d${roll.max}` : range(roll);
}

/** "strength + d20". */
export const moveSum = (ruleset: Ruleset, move: HeroMoveId): string =>
  `${ruleset.heroes.moves[move].plus} + ${dieOf(ruleset, move)}`;

/** "6 stamina and 4 health", or "free". */
export function costText({ stamina, health }: { stamina: number; health?: number }): string {
  return (
    listOf(
      [stamina ? `${stamina} stamina` : '', health ? `${health} health` : ''].filter(Boolean),
    ) || 'free'
  );
}

export const SPELL_VOICE: Voice = { ...PARTY_VOICE, self: 'the caster' };

const modifierSentences = ({ modifiers = [] }: Ability, wording: Wording): string[] =>
  merged(modifiers.flatMap((modifier) => modifierClauses(modifier, wording))).map(sentence);

/** All that an ability does, in sentences. What changes its hit comes before what may follow it. */
export function abilitySentences(ability: Ability, wording: Wording): string[] {
  const [first, ...others] = effectSentences(ability.effects, wording);
  return [...(first ? [first] : []), ...modifierSentences(ability, wording), ...others];
}

/** What a move or a spell does as a matter of course, which the words round its roll have told. */
const isUsual = (effect: Effect): boolean =>
  effect.do === 'block' ||
  ((effect.do === 'attack' || effect.do === 'spell') && effect.to === 'target');

/** " Also makes the target weak for 1 round." Empty for an ability that does only the usual. */
export function extrasOf(ruleset: Ruleset, ability: Ability, depth: number): string {
  const { effects } = ability;
  const extras = effects.filter((effect) => !isUsual(effect));
  const wording = { ruleset, depth, voice: 'element' in ability ? SPELL_VOICE : PARTY_VOICE };
  const text = effectsText(extras, wording);
  const also = text ? [`${extras.length < effects.length ? 'Also' : 'It'} ${text}.`] : [];
  return ['', ...also, ...modifierSentences(ability, wording)].join(' ');
}

/** "2-12" and then the `unit`, or "no damage" for a spell that makes no use of its roll. */
export const damageOf = ({ effects, roll }: Spell, unit = ''): string =>
  effects.some((effect) => effect.do === 'spell') ? `${range(roll)}${unit}` : 'no damage';
