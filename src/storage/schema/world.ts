import * as z from 'zod/mini';
import { COMPONENT_NAMES, DEFINITIONS, type ComponentName } from '../../components';
import { STORED_SHAPES, type Snapshot, type StoredParts } from '../../components/world/stored';
import type { Ruleset } from '../../content/ruleset';
import { isFields } from '../../core/records';
import { Damage } from '../journal/format';
import { checkCoherence } from './coherence';
import { check, storedSetup } from './lines';

const MAX_ENTITIES = 1000;

const SHAPES = new Map<string, z.ZodMiniType>([
  ...COMPONENT_NAMES.map((name) => [name, DEFINITIONS[name].shape] as const),
  ...Object.entries(STORED_SHAPES),
  ['Run', z.extend(DEFINITIONS.Run.shape, { setup: storedSetup })],
]);

const table = z.custom<Record<string, unknown>>(isFields);

/** A patched world shares what did not change with the one before, and that is not checked twice. */
export function checkWorld(
  world: unknown,
  before: Snapshot | undefined,
  ruleset: Ruleset,
): Snapshot {
  const entities = Object.entries(check(table, check(table, world, 'world').entities, 'entities'));
  if (entities.length > MAX_ENTITIES) throw new Damage('it has too many entities');
  for (const [id, parts] of entities) {
    const earlier = before?.entities[id];
    if (parts === earlier) continue;
    for (const [name, data] of Object.entries(check(table, parts, id))) {
      const schema: z.ZodMiniType = SHAPES.get(name) ?? z.never();
      if (!data || data !== earlier?.[name as ComponentName]) check(schema, data, `${id}.${name}`);
    }
    if ((parts as StoredParts).Identity?.id !== id) throw new Damage(`${id} has another id`);
  }
  checkCoherence(world as Snapshot, before, ruleset);
  return world as Snapshot;
}
