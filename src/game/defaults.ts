/** The names of heroes whom nobody named. */
export const DEFAULT_NAMES = { a: 'Ada', b: 'Bram', hero: 'Ada' } as const;

/** A name for a Duel's second hero that is not the first one's. */
export const secondName = (first: string): string =>
  first === DEFAULT_NAMES.b ? DEFAULT_NAMES.a : DEFAULT_NAMES.b;
