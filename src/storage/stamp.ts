import type { Stats } from 'node:fs';

/** Changes whenever a file is written or replaced, even by a tool that keeps its size and date. */
export const stampOf = ({ ino, size, ctimeMs }: Stats): string => `${ino}:${size}@${ctimeMs}`;
