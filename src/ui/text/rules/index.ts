import type { Ruleset } from '../../../content/ruleset';
import type { Effect } from '../../../content/vocabulary/effects';
import type { Ground } from '../../../core/terrain';
import { sentence } from '../phrases';
import { PARTY_VOICE, effectsText } from './effects';
import { modifierClauses } from './modifiers';
import { termsOf } from './statuses';
import { triggerText } from './triggers';

export function relicRule(ruleset: Ruleset, id: string, depth: number): string {
  const { modifiers = [], triggers = [] } = ruleset.relic(id);
  const wording = { ruleset, depth, voice: { ...PARTY_VOICE, target: 'that monster' } };
  const standing = { ...wording, voice: PARTY_VOICE };
  return [
    ...modifiers.flatMap((modifier) => modifierClauses(modifier, standing)).map(sentence),
    ...triggers.map((it) => triggerText(it, wording)).map((it) => `${it.moment}, ${it.deed}.`),
  ].join(' ');
}

function effectsRule(ruleset: Ruleset, effects: Effect[], depth: number, target: string): string {
  const voice = { ...PARTY_VOICE, target };
  return sentence(effectsText(effects, { ruleset, depth, voice }) || 'it does nothing');
}

export function itemRule(ruleset: Ruleset, id: string, depth: number): string {
  const { effects, target } = ruleset.item(id);
  return effectsRule(ruleset, effects, depth, target === 'ally' ? 'one ally' : 'one monster');
}

export const trapRule = (ruleset: Ruleset, id: string, depth: number): string =>
  effectsRule(ruleset, ruleset.trap(id).effects, depth, PARTY_VOICE.target);

/** The rule, and then what the terms in it mean. */
export const itemAbout = (ruleset: Ruleset, id: string, depth: number): string =>
  [itemRule(ruleset, id, depth), ...termsOf(ruleset, ruleset.item(id).effects, depth)].join(' ');

export function relicAbout(ruleset: Ruleset, id: string, depth: number): string {
  const effects = (ruleset.relic(id).triggers ?? []).flatMap((trigger) => trigger.effects);
  return [relicRule(ruleset, id, depth), ...termsOf(ruleset, effects, depth)].join(' ');
}

export function reactionRule(ruleset: Ruleset, id: string, depth: number): string {
  const { damagePerLevel, effects } = ruleset.reaction(id);
  const more = effectsText(effects, { ruleset, depth, voice: PARTY_VOICE });
  return `Deals ${damagePerLevel} damage per wizard level${more && `, and ${more}`}.`;
}

/** "dry grass: fire +30%". */
export function groundRule({ grounds, descent }: Ruleset, ground: Ground): string {
  const { name, favours } = grounds[ground];
  return favours ? `${name}: ${favours} +${descent.groundBonusPercent}%` : name;
}
