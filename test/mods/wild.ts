import { tableNamedBy } from '../../src/content/parts';
import { Random } from '../../src/core/random';
import { applyMods } from '../../src/mods/apply';
import { catalogueOf } from '../../src/mods/catalogue';
import { kindOfTable, KINDS, ONE_OF } from '../../src/mods/format';
import { modSchema } from '../../src/mods/json-schema';
import { BadMods } from '../../src/mods/mistakes';
import { STANDARD_RULES } from '../support/rules';

/*
 * Mods that nobody would write: any word in any place, with numbers at the limits, and entries that
 * name each other in circles. They are made from the JSON Schema, so a new verb joins in by itself.
 */

const SCHEMA = modSchema(STANDARD_RULES);
const CATALOGUE = catalogueOf(STANDARD_RULES);

const NUMBERS = [0, 1, 1, 2, 3, 5, 10, 50, 100, 1000, -1, -5, -100, -1000];
const NUMBERS_FOR = {
  act: [1, 1, 2, 4],
  hpPercent: [10, 100, 5000],
  percent: [1, 50, 100, 100],
  belowPercent: [1, 50, 100],
  staggerPercent: [1, 100],
  weight: [0, 1, 100],
  every: [1, 2],
  needsLevel: [1, 3, 5],
  difficulty: [1, 2],
  min: [0, 1],
  max: [1, 6, 100],
  times: [0.5, 1, 2, 1000, -1, -1000],
  perFloor: [0.3, 1, 1000, -1000],
};
const NAMES = [
  'Grub',
  '{red-fg}x{/}',
  '<b>&amp;',
  '龍の牙',
  'A Name of Thirty-Two Characters.',
  '%s $&',
  '1',
];

const newIds = (kind: string) => [`${ONE_OF[kind]}-a`, `${ONE_OF[kind]}-b`];

/** Most of these would be refused for want of one field, and little would be left to play. */
function mended(part, field: string) {
  if (!part.per) delete part.times;
  if (field === 'moves') part.kind = part.strike ? 'strike' : part.kind.replace('strike', 'curse');
  return part;
}

function invent(random: Random, schema, field: string, owner: object) {
  const inner = (part, name = field, within = owner) => invent(random, part, name, within);
  if (schema.$ref) {
    const steps = schema.$ref.split('/').slice(1);
    return inner(steps.reduce((part, step) => part[step], SCHEMA));
  }
  const forms = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (forms) return inner(random.pick(forms));
  if ('const' in schema) return schema.const;
  if (schema.enum) return random.pick(schema.enum);
  if (schema.type === 'boolean') return random.chance(50);
  if (schema.type === 'array') {
    const length = (schema.minItems ?? 0) + random.pick([0, 1, 1, 2, 3]);
    return Array.from({ length }, () => inner(schema.items));
  }
  if (schema.type === 'object') {
    const value = {};
    for (const [name, part] of Object.entries(schema.properties)) {
      const odds =
        name === 'when' || name === 'needs' || name === 'perPoint'
          ? 20
          : name === 'triggers'
            ? 90
            : 45;
      if (schema.required?.includes(name) || random.chance(odds))
        value[name] = inner(part, name, value);
    }
    return mended(value, field);
  }
  if (schema.type !== 'string')
    return random.pick(
      (NUMBERS_FOR[field] ?? NUMBERS).filter((it) => it >= (schema.minimum ?? it)),
    );
  const table = tableNamedBy(field, owner);
  if (!table) return { glyph: '{', layout: 'caves', family: 'grubs' }[field] ?? random.pick(NAMES);
  const kind = kindOfTable(table);
  return random.pick(random.chance(70) ? newIds(kind) : Object.keys(CATALOGUE[kind]));
}

/** Takes out the innermost list item that holds a mistake, or else its field, or else its entry. */
function cutOut(mod: object, path: readonly (string | number)[]) {
  const at = (length: number) => path.slice(0, length).reduce((part, step) => part?.[step], mod);
  const index = path.findLastIndex((step) => typeof step === 'number');
  if (index > 0 && at(index + 1) !== undefined) return at(index).splice(path[index], 1);
  const length = at(path.length) === undefined ? Math.min(2, path.length) : path.length;
  return Reflect.deleteProperty(at(length - 1) ?? {}, path[length - 1]);
}

function draft(random: Random) {
  const mod = { name: 'wild' };
  for (const kind of KINDS) {
    const entry = () => invent(random, SCHEMA.definitions[ONE_OF[kind]], '', {});
    mod[kind] = Object.fromEntries(newIds(kind).map((id) => [id, entry()]));
    // Some of the game's own entries are changed, and now and then most of a kind are removed.
    const share = random.pick([0, 0, 0, 0, 5, 5, 95]);
    for (const id of Object.keys(CATALOGUE[kind]))
      if (random.chance(share)) mod[kind][id] = share > 50 || random.chance(30) ? null : entry();
  }
  for (const [index, id] of newIds('classes').entries()) {
    const technique = newIds('techniques')[index];
    mod.classes[id].technique = technique;
    mod.techniques[technique].class = id;
  }
  return mod;
}

/** The rules with a random mod, from which all that the game refuses has been cut. */
export function wildRules(seed: string) {
  const random = Random.stream(seed, 'wild');
  for (let mod = draft(random); ;) {
    try {
      return applyMods(STANDARD_RULES, [mod]);
    } catch (error) {
      if (!(error instanceof BadMods)) throw error;
      const before = JSON.stringify(mod);
      // One cut to an entry at a time, since a cut moves the items after it.
      const paths = new Map(error.mistakes.map(({ path }) => [path.slice(0, 2).join(), path]));
      for (const path of paths.values()) cutOut(mod, path);
      if (JSON.stringify(mod) === before) mod = draft(random);
    }
  }
}
