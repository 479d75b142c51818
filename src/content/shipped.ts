import { CLASSIC } from './classic';
import { loadRuleset } from './ruleset';

/** What the program plays. Only its entry points import this: all other code is handed a ruleset. */
export const SHIPPED = loadRuleset([CLASSIC]);
