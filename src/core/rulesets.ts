import type { RulesetId, Setup } from './modes';

/** A setup that names no ruleset is classic, as is every one from before there was a choice. */
export function rulesetIdOf(setup: Setup): RulesetId {
  return (setup.mode === 'descent' && setup.ruleset) || 'classic';
}
