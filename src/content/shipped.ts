import { CLASSIC } from './classic';
import { loadRuleset, type Rulesets } from './ruleset';
import { STANDARD } from './standard';
import { WORLD } from './standard/world';

/** What the program plays. Only its entry points import this: all other code is handed a ruleset. */
export const SHIPPED: Rulesets = {
  classic: loadRuleset([CLASSIC]),
  standard: loadRuleset([CLASSIC, STANDARD, ...WORLD]),
};
