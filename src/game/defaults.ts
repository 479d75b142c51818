/** The names of heroes whom nobody named. */
export const DEFAULT_NAMES = { a: 'Ada', b: 'Bram', hero: 'Ada' } as const;
