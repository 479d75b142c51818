export { ROLES, type Role } from './palettes';
export { type Style, Theme } from './theme';
export type { Gradient } from './gradients';
