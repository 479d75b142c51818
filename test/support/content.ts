import { CLASSIC } from '../../src/content/classic';
import { loadRuleset, type Source } from '../../src/content/ruleset';
import type { MonsterKind } from '../../src/content/schema/monsters';
import { perform, strike } from '../../src/content/shorthand';
import { STANDARD } from '../../src/content/standard';
import { WORLD } from '../../src/content/standard/world';
import { CLASSIC_RULES } from './rules';

/** The shipped monsters, without the Campaign's. */
export const DESCENT_KINDS = Object.fromEntries(
  Object.entries(CLASSIC_RULES.monsters).filter(([, { family }]) =>
    CLASSIC_RULES.families.includes(family),
  ),
);

/** A kind of a test's own, which waits unless it is given moves. Its name is also its id. */
export function kindNamed(name: string, fields: Partial<MonsterKind> = {}): MonsterKind {
  const described = { name, plural: name, glyph: 'x', flavour: '' };
  const moves = [perform('idle', 'waits', [])];
  return { ...described, family: 'vermin', floors: null, hpPercent: 100, moves, ...fields };
}

export const monstersOf = (kinds: MonsterKind[]): Source => ({
  monsters: Object.fromEntries(kinds.map((kind) => [kind.name, kind])),
});

export const [POST, BRUTE, STALKER] = ['post', 'brute', 'stalker'];

const DUMMIES = monstersOf([
  kindNamed(POST),
  kindNamed(BRUTE, { moves: [strike('hits', 'hero')] }),
  kindNamed(STALKER, { moves: [strike('hits', 'wizard')] }),
]);

/** The classic content, the three dummies and a test's own. It is frozen, so it deals as classic does. */
export const rulesetWith = (...sources: Source[]) =>
  loadRuleset([CLASSIC, DUMMIES, ...sources, { frozen: true }]);

export const WITH_DUMMIES = rulesetWith();

export const standardWith = (...sources: Source[]) =>
  loadRuleset([CLASSIC, STANDARD, DUMMIES, ...sources]);

export const STANDARD_WITH_DUMMIES = standardWith();

/** The whole of the standard content, with its regions and its watch. */
export const worldWith = (...sources: Source[]) => standardWith(...WORLD, ...sources);
