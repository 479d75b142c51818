export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A table with the same ids, and each entry changed. */
export function mapTable<From, To>(
  table: Readonly<Record<string, From>>,
  change: (entry: From, id: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, change(entry, id)]));
}
