import { DEFINITIONS, type Parts } from '..';
import { ELEMENTS } from '../../core/elements';
import { keysOf } from '../../core/lists';
import type { Definition, Role } from './define';
import type { StoredParts } from './stored';

/** Stands in for the data of a component that is there, but not the player's to see. */
export const SECRET = 'secret';

export function rolesOf(id: string, { Run, Thing }: Parts | StoredParts): Role[] {
  if (id === 'run') return Run ? ['run', Run.setup.mode] : ['run'];
  if (id === 'battle' || id === 'floor' || id === 'hero') return [id];
  if (id === 'a' || id === 'b') return ['duellist'];
  if (ELEMENTS.some((element) => element === id)) return ['wizard'];
  return Thing ? ['thing', Thing.kind] : ['monster'];
}

/** What each component's definition lets the player know of an entity. */
export function disclose(id: string, parts: Parts | StoredParts): Record<string, unknown> {
  const disclosed: Record<string, unknown> = {};
  for (const name of keysOf(parts)) {
    const { shown }: Definition = DEFINITIONS[name];
    if (typeof shown === 'boolean') disclosed[name] = shown ? parts[name] : SECRET;
    else disclosed[name] = shown.part(parts[name], rolesOf(id, parts)) ?? SECRET;
  }
  return disclosed;
}
