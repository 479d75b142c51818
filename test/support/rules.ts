import { SHIPPED } from '../../src/content/shipped';

export const CLASSIC_RULES = SHIPPED.classic;
export const STANDARD_RULES = SHIPPED.standard;
