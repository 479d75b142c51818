import * as z from 'zod/mini';
import { tableNamedBy } from '../content/parts';
import type { Ruleset } from '../content/ruleset';
import { condition } from '../content/vocabulary/conditions';
import { effect } from '../content/vocabulary/effects';
import { measure } from '../content/vocabulary/measures';
import { isFields, mapTable } from '../core/records';
import { catalogueOf } from './catalogue';
import { ENTRIES, HEADING, kindOfTable, KINDS, ONE_OF, type Catalogue } from './format';

type Schema = z.core.JSONSchema.BaseSchema;

const definition = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

const orNull = (schema: unknown): Schema => ({ anyOf: [schema as Schema, { type: 'null' }] });

/** Gives a field that holds ids the game's own as examples, which an editor then offers. */
function withIds(schema: Schema, ids: string[]): Schema {
  if (isFields(schema.items)) return { ...schema, items: withIds(schema.items, ids) };
  return schema.type === 'string' ? { ...schema, examples: ids } : schema;
}

/** zod describes an entry as it is once loaded, when a field with a default is always there. */
function asWritten(schema: Schema, catalogue: Catalogue): void {
  const { properties, required } = schema;
  if (!properties) return;
  const verb = isFields(properties.do) ? properties.do.const : undefined;
  for (const [field, inner] of Object.entries(properties)) {
    const table = tableNamedBy(field, { do: verb });
    if (table && isFields(inner))
      properties[field] = withIds(inner, Object.keys(catalogue[kindOfTable(table)]));
  }
  schema.required = required?.filter(
    (field) => (properties[field] as Schema).default === undefined,
  );
}

/** The JSON Schema of a mod, made from the schemas that load it. */
export function modSchema(base: Ruleset): Schema {
  const catalogue = catalogueOf(base);
  const metadata = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries({ effect, condition, measure }))
    metadata.add(schema, { id });
  const whole = z.toJSONSchema(z.strictObject({ ...HEADING, ...ENTRIES }), {
    target: 'draft-7',
    metadata,
  });
  const schema = JSON.parse(JSON.stringify(whole), (_, part: unknown) => {
    if (isFields(part) && part.type === 'object') asWritten(part, catalogue);
    return part;
  }) as Schema & { properties: Record<string, Schema>; definitions: Record<string, Schema> };

  for (const kind of KINDS) {
    const [name, entry] = [ONE_OF[kind], schema.properties[kind] as Schema];
    const fields = mapTable(entry.properties ?? {}, (_, field) =>
      orNull(definition(`${name}/properties/${field}`)),
    );
    schema.definitions[name] = entry;
    schema.definitions[`changed-${name}`] = orNull({ ...entry, properties: fields, required: [] });
    schema.properties[kind] = {
      description: `Under a new id, a whole ${name}. Under one of the game's, the fields to change, or null to remove it.`,
      type: 'object',
      properties: mapTable<object, Schema>(catalogue[kind], () => definition(`changed-${name}`)),
      additionalProperties: definition(name),
    };
  }
  // The last two tell Visual Studio Code what a mod may have that plain JSON may not.
  return {
    title: 'A BattleCode mod',
    ...schema,
    required: [],
    allowComments: true,
    allowTrailingCommas: true,
  };
}
