import * as z from 'zod/mini';
import type { Snapshot } from '../../game/snapshot';
import type { ComponentName, Components } from '../../components/world';
import { Damage } from '../journal/format';
import { checkCoherence } from './coherence';
import { COMPONENT_SCHEMAS } from './components';
import { check, type Schema } from './kit';

const MAX_ENTITIES = 1000;

const table = z.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

/** A patched world shares what did not change with the one before, and that is not checked twice. */
export function checkWorld(world: unknown, before: Snapshot | undefined): Snapshot {
  const entities = Object.entries(check(table, check(table, world, 'world').entities, 'entities'));
  if (entities.length > MAX_ENTITIES) throw new Damage('it has too many entities');
  for (const [id, parts] of entities) {
    const earlier = before?.entities[id];
    if (parts === earlier) continue;
    const components = check(table, parts, id);
    for (const name of Object.keys(components) as ComponentName[]) {
      const schema: Schema<unknown> = COMPONENT_SCHEMAS[name] ?? z.never();
      const data = components[name];
      if (!data || data !== earlier?.[name]) check(schema, data, `${id}.${name}`);
    }
    if ((parts as Partial<Components>).Identity?.id !== id)
      throw new Damage(`${id} has another id`);
  }
  checkCoherence(world as Snapshot, before);
  return world as Snapshot;
}
