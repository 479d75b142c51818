/* An ability is known by a key: its id, with a plus after it for the improved form. */

export const improvedKey = (id: string): string => `${id}+`;
export const isImproved = (key: string): boolean => key.endsWith('+');
export const idIn = (key: string): string => key.replace(/\+$/, '');

/** How an event names an ability: by the id that both forms share. */
export function naming(key: string): { ability: string; improved?: true } {
  return { ability: idIn(key), ...(isImproved(key) && { improved: true }) };
}

export function keyIn({
  ability = '',
  improved,
}: {
  ability?: string;
  improved?: boolean;
}): string {
  return improved ? improvedKey(ability) : ability;
}

/** A table by keys, with each improved form written out in full. */
export function withImprovedForms<Entry extends { name: string; improved?: object }>(
  table: Record<string, Entry>,
): Record<string, Entry> {
  const forms = Object.entries(table).flatMap(([id, { improved, ...entry }]) =>
    improved ? [[improvedKey(id), { ...entry, ...improved, name: improvedKey(entry.name) }]] : [],
  );
  return { ...table, ...Object.fromEntries(forms) };
}
