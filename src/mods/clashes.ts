import { isFields, type Fields } from '../core/records';
import { entriesOf, type Mod } from './format';
import type { Mistake } from './mistakes';

/** JSON in which the order of an object's keys makes no difference. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    isFields(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** Two mods clash where they give one field two values, or one removes what the other has written. */
export function clashesAmong(mods: readonly Mod[]): Mistake[] {
  const written = new Map<string, { mod: string; fields: Fields | null }[]>();
  return mods.flatMap((it) =>
    entriesOf(it).flatMap(({ kind, id, fields }) => {
      const earlier = written.get(`${kind}.${id}`) ?? [];
      written.set(`${kind}.${id}`, [...earlier, { mod: it.name, fields }]);
      return earlier.flatMap(({ mod, fields: theirs }): Mistake[] => {
        const clash = (path: string[], how: string): Mistake[] => {
          const message = `The mods "${mod}" and "${it.name}" clash: ${how}. Use one of them, or make them agree.`;
          return [{ mod: it.name, path, message, against: { mod, path } }];
        };
        if (!fields || !theirs)
          return fields === theirs
            ? []
            : clash([kind, id], 'one removes this and the other has it');
        const name = Object.keys(fields).find(
          (key) => Object.hasOwn(theirs, key) && canonical(fields[key]) !== canonical(theirs[key]),
        );
        return name === undefined ? [] : clash([kind, id, name], 'they give this different values');
      });
    }),
  );
}
