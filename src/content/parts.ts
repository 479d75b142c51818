import { isFields, type Fields } from '../core/records';

/* Walking through content as plain data, which need not have passed its schema. */

export type Path = readonly (string | number)[];

export interface Part {
  value: unknown;
  path: Path;
  /** The name of the field that it is, or is listed in. */
  field: string;
  /** The object that has that field. */
  owner: Fields;
}

/** All that is within an entry, with each part before those that are within it. */
export function partsIn(entry: object): Part[] {
  const parts: Part[] = [];
  function add(part: Part): void {
    parts.push(part);
    const { value, path } = part;
    if (isFields(value)) addFields(value, path);
    else if (Array.isArray(value))
      value.forEach((item, index) => add({ ...part, value: item, path: [...path, index] }));
  }
  function addFields(owner: Fields, path: Path): void {
    for (const [field, value] of Object.entries(owner))
      add({ value, path: [...path, field], field, owner });
  }
  addFields(entry as Fields, []);
  return parts;
}

/** The tables whose entries others can name. */
export type Table =
  'classes' | 'techniques' | 'statuses' | 'relics' | 'items' | 'monsters' | 'tales' | 'regions';

const NAMED_BY = new Map<string, Table>([
  ['class', 'classes'],
  ['technique', 'techniques'],
  ['status', 'statuses'],
  ['onBoss', 'statuses'],
  ['relic', 'relics'],
  ['item', 'items'],
  ['monsters', 'monsters'],
  ['packs', 'monsters'],
  ['bosses', 'monsters'],
  ['sequel', 'tales'],
  ['regions', 'regions'],
]);

/** The table that the text in a field is an id of, if it is one. */
export function tableNamedBy(field: string, owner: Fields): Table | undefined {
  return field === 'kind' && owner.do === 'summon' ? 'monsters' : NAMED_BY.get(field);
}

export interface Reference {
  table: Table;
  id: string;
  path: Path;
}

export function referencesIn(entry: object): Reference[] {
  return partsIn(entry).flatMap(({ value: id, path, field, owner }) => {
    const table = tableNamedBy(field, owner);
    return table && typeof id === 'string' ? { table, id, path } : [];
  });
}
