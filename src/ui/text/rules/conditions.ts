import type { Ruleset } from '../../../content/ruleset';
import type { Condition } from '../../../content/vocabulary/conditions';
import type { Who } from '../../../content/vocabulary/measures';
import { SPELL_LEVELS } from '../../../core/elements';
import { count, indefinite, listOf, sentence } from '../phrases';
import { measureWords } from './amounts';
import { PARTY_VOICE, type Wording, isSubject, pointsMean } from './wording';

type Of<Is extends Condition['is']> = Extract<Condition, { is: Is }>;

/** A phrase that is about spells alone, so that their level or element can go in front of the word. */
const SPELLS_ALONE = /(^|\ba |from )(spells?)\b/;

const INTENTS: Partial<Record<Of<'intending'>['kind'], string>> = {
  strike: 'about to strike',
  'wind-up': 'winding up',
  guard: 'guarding',
  idle: 'idle',
};

const health = (percent: number): string => `${percent === 50 ? 'half' : `${percent}%`} health`;

const markName = ({ marks }: Ruleset, { element }: Of<'marked'>): string =>
  element ? marks[element].name : 'marked';

/** "level 2 or 3", "fire". */
function kindOfSpell(when: Of<'spell-level' | 'element'>): string {
  if (when.is === 'element') return `${when.not ? 'non-' : ''}${when.element}`;
  const levels = when.not ? SPELL_LEVELS.filter((it) => it !== when.level) : [when.level];
  return `level ${listOf(levels.map(String), 'or')}`;
}

function threshold({ measure, value, not }: Of<'at-least'>, wording: Wording): string {
  const { target } = wording.voice;
  if (measure === 'round') {
    if (!not) return `from round ${value} on`;
    return value === 2 ? 'in round 1' : `in the first ${value - 1} rounds`;
  }
  if (measure === 'harm' && value === 1) return `if ${target} is ${not ? 'unhurt' : 'hurt'}`;
  if (measure === 'marks' && value === 1) return `if ${not ? 'no' : 'a'} monster is marked`;
  if (measure === 'monsters' && value === 2 && not) return 'against a lone monster';
  if (measure === 'block' && value === 1) return `${not ? 'unless' : 'if'} the hero is blocking`;
  if (measure === 'monsters' && !not) return `while ${value} or more monsters stand`;
  const bound = not ? `under ${value}` : `${value} or more`;
  if (measure === 'gold' || measure === 'stamina') return `with ${bound} ${measure}`;
  return `if ${measureWords(measure, wording).name} is ${bound}`;
}

/** "if the d20 is under 7", "against a boss", "in round 1". */
export function conditionText(when: Condition, wording: Wording): string {
  const { ruleset, voice } = wording;
  const names = { ...voice, hero: 'the hero', ...(isSubject(voice) && { self: 'it' }) };
  const is = (who: Who): string => `if ${names[who]} is${when.not ? ' not' : ''}`;
  switch (when.is) {
    case 'hurt':
      return `${is(when.who)} below ${health(when.belowPercent)}`;
    case 'marked':
      return `${is(when.who)} ${markName(ruleset, when)}`;
    case 'bearing': {
      const status = ruleset.status(when.status);
      const points = pointsMean(status);
      if (points === 'rounds' || points === 'nothing') return `${is(when.who)} ${status.name}`;
      const verb = points === 'strength' ? 'has' : 'faces';
      return `if ${names[when.who]} ${verb}${when.not ? ' no' : ''} ${status.name}`;
    }
    case 'spell-level':
      return `with a ${kindOfSpell(when)} spell`;
    case 'element':
      return `by ${indefinite(kindOfSpell(when))} wizard`;
    case 'at-least':
      return threshold(when, wording);
    case 'intending':
      return `${is('target')} ${INTENTS[when.kind] ?? `about to ${when.kind}`}`;
    case 'boss':
      return `against ${when.not ? 'all but ' : ''}a boss`;
    case 'slain':
      return when.not ? `if ${voice.target} survives` : 'on a kill';
    case 'giving':
      return `for ${when.not ? 'all but ' : ''}${ruleset.status(when.status).name}`;
  }
}

/** Those of a group who pass a condition on the target, if it is one: "every marked monster". */
export function thoseWho(group: string, when: Condition, wording: Wording): string | undefined {
  const each = group.startsWith('every') ? group : `each of ${group}`;
  if (when.is === 'boss') return `${each} that is${when.not ? ' not' : ''} a boss`;
  if (when.is === 'marked' && when.who === 'target' && !when.not && group.endsWith('monster'))
    return group.replace(/monster$/, `${markName(wording.ruleset, when)} monster`);
  const text = conditionText(when, { ...wording, voice: { ...wording.voice, target: 'that' } });
  if (!/^if that('s)? (?!wizard|monster)/.test(text)) return undefined;
  return `${each} ${text.slice('if '.length).replace("that's", 'whose')}`;
}

/** Narrows a phrase: "When an attack lands and the hero is below half health". */
export function provided(phrase: string, when: Condition | undefined, wording: Wording): string {
  if (!when) return phrase;
  if ((when.is === 'spell-level' || when.is === 'element') && SPELLS_ALONE.test(phrase)) {
    const kind = kindOfSpell(when);
    return phrase.replace(SPELLS_ALONE, (_, lead: string, noun: string) =>
      lead === 'a ' ? `${indefinite(kind)} ${noun}` : `${lead}${kind} ${noun}`,
    );
  }
  if (when.not && (when.is === 'marked' || when.is === 'bearing'))
    return `${phrase}, unless ${conditionText({ ...when, not: false }, wording).slice('if '.length)}`;
  const text = conditionText(when, wording);
  return `${phrase} ${/^(When|Every)/.test(phrase) ? text.replace(/^if /, 'and ') : text}`;
}

/** A few words on why a technique that needs this cannot be used: "needs poise". */
export function needsText(ruleset: Ruleset, needs: Condition): string {
  if (needs.is === 'bearing' && needs.who !== 'target') {
    const { name } = ruleset.status(needs.status);
    if (!needs.not) return `needs ${name}`;
    const counted = pointsMean(ruleset.status(needs.status)) === 'strength';
    return `already ${counted && !name.endsWith('ed') ? 'has ' : ''}${name}`;
  }
  if (needs.is === 'hurt' && needs.who !== 'target' && !needs.not)
    return `needs under ${health(needs.belowPercent)}`;
  if (needs.is === 'marked' && !needs.not)
    return `needs ${indefinite(markName(ruleset, needs))} target`;
  if (needs.is === 'at-least') {
    const { measure, value, not } = needs;
    if (measure === 'gold' || measure === 'stamina')
      return `needs ${not ? 'under ' : ''}${value} ${measure}`;
    if (measure === 'marks' && !not)
      return `needs ${value === 1 ? 'a marked monster' : count(value, 'marked monster')}`;
  }
  return `only ${conditionText(needs, { ruleset, depth: 0, voice: PARTY_VOICE })}`;
}

/** The same as a sentence of a technique's rule: "Needs poise.", "Not if the hero is steady." */
export function needsSentence(needs: Condition, wording: Wording): string {
  if (needs.is === 'bearing' && needs.not)
    return `Not ${conditionText({ ...needs, not: false }, wording)}.`;
  return sentence(needsText(wording.ruleset, needs));
}
