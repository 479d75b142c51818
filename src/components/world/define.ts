import * as z from 'zod/mini';
import type { ThingKind } from '../../core/events';
import type { Mode } from '../../core/modes';

/** The sorts of entity. The run is also its mode, and a thing on the map is also its kind. */
export type Role =
  | 'run'
  | 'battle'
  | 'floor'
  | 'hero'
  | 'duellist'
  | 'wizard'
  | 'monster'
  | 'thing'
  | Mode
  | ThingKind;

/** All that there is to say about a component. Stores, saves, forks and the inspector follow from it. */
export interface Definition<Shape extends z.ZodMiniType = z.ZodMiniType> {
  about: string;
  shape: Shape;
  /** Whether the player may know it, or the part that they may. `undefined` is none of it. */
  shown: boolean | { part(data: z.infer<Shape>, roles: readonly Role[]): object | undefined };
  /** Who always has it, and who may. A run file that says otherwise is refused. */
  always?: readonly Role[];
  sometimes?: readonly Role[];
}

export const define = <Shape extends z.ZodMiniType>(
  definition: Definition<Shape>,
): Definition<Shape> => definition;

/** The shape of a component that says something just by being there. */
export const tag = z.strictObject({});
