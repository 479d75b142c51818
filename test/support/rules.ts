import { SHIPPED } from '../../src/content/shipped';
import { MODES, type Mode, type Setup } from '../../src/core/modes';
import { rulesetIdOf } from '../../src/core/rulesets';

export const CLASSIC_RULES = SHIPPED.classic;
export const STANDARD_RULES = SHIPPED.standard;
export const CLASSES = Object.keys(STANDARD_RULES.classes);

export const rulesFor = (setup: Setup) => SHIPPED[rulesetIdOf(setup)];

/** Every kind of game: each mode under the classic rules, and the standard Descent. */
export type Variant = Mode | 'standard';
export const VARIANTS: Variant[] = [...MODES, 'standard'];
