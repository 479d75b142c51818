/** Goes up whenever a seed and a list of actions could give another game than before. */
export const RULES_VERSION = 1;
