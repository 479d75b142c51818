import type { Content } from '../schema/content';
import type { Theme } from '../schema/dungeon';

const SHARE = 0.52;
/** A mirrored floor is built round a long aisle, and needs more room. */
const MIRRORED_SHARE = 0.65;

function shrunk(theme: Theme): Theme {
  const part = (whole: number): number =>
    Math.ceil(whole * (theme.symmetric ? MIRRORED_SHARE : SHARE));
  return {
    ...theme,
    area: part(theme.area),
    chasms: part(theme.chasms),
    collapses: part(theme.collapses),
    patches: theme.patches.map((patch) => ({ ...patch, count: part(patch.count) })),
  };
}

/** The same places at about half the size, so that the prizes cost more time than the walks between them. */
export function cramped(themes: Partial<Content['themes']>[]): Content['themes'] {
  const all = themes.flatMap((table) => Object.entries(table));
  return Object.fromEntries(all.flatMap(([id, theme]) => (theme ? [[id, shrunk(theme)]] : [])));
}
