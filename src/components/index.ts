import type * as z from 'zod/mini';
import { keysOf } from '../core/lists';
import * as battle from './battle';
import * as build from './build';
import * as duellist from './duellist';
import * as element from './element';
import * as health from './health';
import * as identity from './identity';
import * as level from './level';
import * as map from './map';
import * as monster from './monster';
import * as run from './run';
import * as spellSlots from './spell-slots';
import * as stamina from './stamina';

/** Every component, by name. Heroes, wizards and monsters differ only in which of these they have. */
// prettier-ignore
export const DEFINITIONS = {
  ...identity, ...health, ...stamina, ...level, ...element, ...spellSlots,
  ...duellist, ...monster, ...battle, ...build, ...run, ...map,
};

export type ComponentName = keyof typeof DEFINITIONS;
export const COMPONENT_NAMES = keysOf(DEFINITIONS);

/** The data of each component. */
export type Components = {
  -readonly [Name in ComponentName]: z.infer<(typeof DEFINITIONS)[Name]['shape']>;
};
export type Parts = Partial<Components>;
