import type { Entry } from '../../../content/needs';
import type { Ruleset } from '../../../content/ruleset';
import type { Effect } from '../../../content/vocabulary/effects';
import type { Hindrance, Passive, Stat } from '../../../content/vocabulary/passives';
import type { Ground } from '../../../core/terrain';
import { listOf, sentence } from '../phrases';
import { SPELL_VOICE, abilitySentences } from './abilities';
import { needsSentence } from './conditions';
import { effectSentences, effectsText } from './effects';
import { merged, modifierClauses } from './modifiers';
import { termsFor, tires } from './terms';
import { triggerText } from './triggers';
import { PARTY_VOICE, type Wording } from './wording';

export { costText } from './abilities';
export { needsText } from './conditions';

const HINDRANCES: Readonly<Record<Hindrance, string>> = {
  moving: 'The party loses its moves.',
  stalling: 'The party is shaken instead of losing its moves.',
  tricks: "The party's tricks fail.",
  healing: 'The party cannot be healed.',
  slots: 'Wizards can cast only level 1 spells.',
  leaving: 'Wizards cannot swap, and the party cannot flee.',
  items: 'No item can be used in battle.',
  defending: 'The hero cannot defend, except by a technique.',
  tiring: 'A block never leaves the hero winded.',
};

/** A rule, and then what the terms in it mean. */
const about = (rule: string, ruleset: Ruleset, entry: Entry, depth: number): string =>
  [rule, ...termsFor(ruleset, [entry], depth)].join(' ');

/** The rule of a class or a relic, which serves the whole party. */
function partyRule(ruleset: Ruleset, passive: Passive, depth: number): string {
  const { modifiers = [], triggers = [], prevents = [] } = passive;
  const wording = { ruleset, depth, voice: { ...PARTY_VOICE, target: 'that monster' } };
  const standing = (stat: Stat): Wording => ({
    ...wording,
    voice: stat.endsWith('taken')
      ? { ...PARTY_VOICE, target: 'the monster that strikes' }
      : PARTY_VOICE,
  });
  return [
    ...triggers.map((it) => triggerText(it, wording)).map((it) => `${it.moment}, ${it.deed}.`),
    ...merged(
      modifiers.flatMap((modifier) => modifierClauses(modifier, standing(modifier.stat))),
    ).map(sentence),
    ...prevents.map((hindrance) => HINDRANCES[hindrance]),
  ].join(' ');
}

export const relicRule = (ruleset: Ruleset, id: string, depth: number): string =>
  partyRule(ruleset, ruleset.relic(id), depth);

export const relicAbout = (ruleset: Ruleset, id: string, depth: number): string =>
  about(relicRule(ruleset, id, depth), ruleset, ruleset.relic(id), depth);

/** The rule that a rung of the ladder adds, counting from 1. */
export function rungRule(ruleset: Ruleset, rung: number, depth = 1): string {
  const passive = ruleset.ladder[rung - 1];
  return passive ? about(partyRule(ruleset, passive, depth), ruleset, passive, depth) : '';
}

/** What happens as a battle begins, in a region or with roused monsters or after a ploy. */
export function openingRule(ruleset: Ruleset, effects: Effect[], depth: number): string {
  const rule = effectsRule(ruleset, effects, depth, PARTY_VOICE.target);
  return about(rule, ruleset, { effects }, depth);
}

export const classRule = (ruleset: Ruleset, id: string, depth: number): string =>
  partyRule(ruleset, ruleset.heroClass(id), depth);

export const classAbout = (ruleset: Ruleset, id: string, depth: number): string =>
  about(classRule(ruleset, id, depth), ruleset, ruleset.heroClass(id), depth);

/** What a technique does and needs, without its cost. */
export function techniqueRule(ruleset: Ruleset, key: string, depth: number): string {
  const move = ruleset.move(key);
  const wording = { ruleset, depth, move, voice: PARTY_VOICE };
  const needs = move.needs ? [needsSentence(move.needs, wording)] : [];
  const { name } = ruleset.status(ruleset.heroes.statusAfterBlock);
  const price = tires(ruleset, move) ? [`Leaves the hero ${name}.`] : [];
  return [...abilitySentences(move, wording), ...price, ...needs].join(' ') || 'It does nothing.';
}

export const techniqueAbout = (ruleset: Ruleset, key: string, depth: number): string =>
  about(techniqueRule(ruleset, key, depth), ruleset, ruleset.move(key), depth);

/** A spell's damage and whatever else it does, with its mark where battles have `marks`. */
export function spellRule(ruleset: Ruleset, key: string, depth: number, marks = true): string {
  const whole = ruleset.spell(key);
  const unmarked = whole.effects.map((it) => (it.do === 'spell' ? { ...it, marks: false } : it));
  const spell = marks ? whole : { ...whole, effects: unmarked };
  const wording = { ruleset, depth, spell, byWizard: true, voice: SPELL_VOICE };
  return abilitySentences(spell, wording).join(' ') || 'It does nothing.';
}

export const spellAbout = (ruleset: Ruleset, key: string, depth: number): string =>
  about(spellRule(ruleset, key, depth), ruleset, ruleset.spell(key), depth);

function effectsRule(ruleset: Ruleset, effects: Effect[], depth: number, target: string): string {
  const voice = { ...PARTY_VOICE, target };
  return effectSentences(effects, { ruleset, depth, voice }).join(' ') || 'It does nothing.';
}

export function itemRule(ruleset: Ruleset, id: string, depth: number): string {
  const { effects, target } = ruleset.item(id);
  return effectsRule(ruleset, effects, depth, target === 'ally' ? 'one ally' : 'one monster');
}

export const itemAbout = (ruleset: Ruleset, id: string, depth: number): string =>
  about(itemRule(ruleset, id, depth), ruleset, ruleset.item(id), depth);

export const trapRule = (ruleset: Ruleset, id: string, depth: number): string =>
  effectsRule(ruleset, ruleset.trap(id).effects, depth, PARTY_VOICE.target);

/** A target that is `unstoppable`, as a boss is, gets the status that stands in for a stop. */
export function reactionRule(
  ruleset: Ruleset,
  id: string,
  depth: number,
  unstoppable = false,
): string {
  const { damagePerLevel, damagePerSpellLevel, effects } = ruleset.reaction(id);
  const rates = [
    ...(damagePerLevel ? [`${damagePerLevel} damage per wizard level`] : []),
    ...(damagePerSpellLevel ? [`${damagePerSpellLevel} damage per spell level`] : []),
  ];
  const borne = effects.map((it) =>
    unstoppable && it.do === 'status' && it.to === 'target'
      ? { ...it, status: ruleset.status(it.status).onBoss ?? it.status }
      : it,
  );
  const more = effectsText(borne, { ruleset, depth, voice: PARTY_VOICE });
  return sentence(
    [rates.length > 0 && `deals ${listOf(rates, 'plus')}`, more].filter(Boolean).join(', and ') ||
      'it does nothing',
  );
}

/** "dry grass: fire +30%". */
export function groundRule({ grounds, descent }: Ruleset, ground: Ground): string {
  const { name, favours } = grounds[ground];
  return favours ? `${name}: ${favours} +${descent.groundBonusPercent}%` : name;
}
