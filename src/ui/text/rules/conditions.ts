import type { Condition } from '../../../content/vocabulary/conditions';
import { SPELL_LEVELS } from '../../../core/elements';
import { listOf } from '../phrases';
import { type Wording, isSubject, pointsMean } from './effects';

/** A phrase that is about spells alone, so that their level can go in front of the word. */
const SPELLS_ALONE = /(?<=^|When a |from )spells?\b/;

/** Narrows a phrase: "When an attack lands while the hero is below half health". */
export function provided(phrase: string, when: Condition | undefined, wording: Wording): string {
  if (!when) return phrase;
  const { ruleset, voice } = wording;
  const names = { ...voice, hero: 'the hero', ...(isSubject(voice) && { self: 'it' }) };
  const lead = (who: keyof typeof names): string =>
    `${phrase}${when.not ? ', unless' : ' while'} ${names[who]}`;
  switch (when.is) {
    case 'hurt':
      return `${lead(when.who)} is below ${when.belowPercent === 50 ? 'half' : `${when.belowPercent}%`} health`;
    case 'marked':
      return `${lead(when.who)} is marked`;
    case 'bearing': {
      const status = ruleset.status(when.status);
      const verb = { strength: 'has', countdown: 'faces', rounds: 'is', nothing: 'is' };
      return `${lead(when.who)} ${verb[pointsMean(status)]} ${status.name}`;
    }
    case 'spell-level': {
      const levels = when.not ? SPELL_LEVELS.filter((it) => it !== when.level) : [when.level];
      const level = `level ${listOf(levels.map(String), 'or')}`;
      return SPELLS_ALONE.test(phrase)
        ? phrase.replace(SPELLS_ALONE, `${level} $&`)
        : `${phrase} with a ${level} spell`;
    }
  }
}
