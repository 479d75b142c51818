import * as z from 'zod/mini';
import { isFields, mapTable } from '../core/records';
import { HEADING, KINDS, MOD_FORMAT, entriesOf, type Mod } from './format';
import { excessesIn, LIMITS } from './limits';
import { parse, shown, type Flaw } from './mistakes';

/* The top of a mod: its heading, its kinds and its ids. This much is checked of each mod alone. */

const ID = /^[a-z][a-z0-9+-]{0,99}$/;

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > LIMITS.depth || Object.values(value).some((it) => isTooDeep(it, depth + 1));
}

/** What is wrong with the name and the description. */
export function headingFlaws({ format, name, about }: Mod): Flaw[] {
  const { flaws } = parse(z.object(HEADING), { format, name, about });
  return flaws.length > 0 ? flaws : excessesIn({ name, about });
}

function outlineFlaws(mod: Mod): Flaw[] {
  if (typeof mod.format === 'number' && mod.format > MOD_FORMAT) {
    const message = `It is format ${mod.format}, and this game reads ${MOD_FORMAT}. Update the game.`;
    return [{ path: ['format'], message }];
  }
  if (isTooDeep(mod, 1))
    return [{ path: [], message: `It is nested more than ${LIMITS.depth} deep.` }];
  const table = z.optional(z.record(z.string(), z.unknown()));
  const tables = Object.fromEntries(KINDS.map((kind) => [kind, table]));
  const heading = mapTable(HEADING, () => z.optional(z.unknown()));
  const flaws = [
    ...headingFlaws(mod),
    ...parse(z.strictObject({ ...heading, ...tables }), mod).flaws,
  ];
  if (!KINDS.every((kind) => mod[kind] === undefined || isFields(mod[kind]))) return flaws;

  if (Object.hasOwn(mod, '__proto__'))
    flaws.push({ path: ['__proto__'], message: 'There is no such field.' });
  for (const { kind, id, fields } of entriesOf(mod)) {
    const path = [kind, id];
    // A plus stands for the improved form of an ability.
    if (!ID.test(id) || (id.includes('+') && kind !== 'encounters')) {
      const message =
        'An id is small letters, digits and hyphens, from a letter on, as in "bog-rat".';
      flaws.push({ path, message });
    } else if (id in Object.prototype) flaws.push({ path, message: 'That id is taken.' });
    if (fields !== null && !isFields(fields))
      flaws.push({
        path,
        message: `Give fields in { }, or null to remove it, not ${shown(fields)}.`,
      });
  }
  return flaws;
}

/** The flaws in a mod's outline, and the rest of it, which can be checked further. `null` is no rest. */
export function outlineOf(mod: Mod): { flaws: Flaw[]; rest: Mod | null } {
  const flaws = outlineFlaws(mod);
  if (flaws.length === 0) return { flaws, rest: mod };
  const flawed = new Set(flaws.map(({ path }) => path.join()));
  if (['', 'format', 'name'].some((path) => flawed.has(path))) return { flaws, rest: null };
  const tables = KINDS.filter((kind) => isFields(mod[kind])).map((kind) => {
    const entries = Object.entries(mod[kind] ?? {});
    return [kind, Object.fromEntries(entries.filter(([id]) => !flawed.has(`${kind},${id}`)))];
  });
  return { flaws, rest: { name: mod.name, ...Object.fromEntries(tables) } };
}
