/** How a thing is shown to the player. Its rule text is generated from its data. */
export interface Described {
  name: string;
  glyph: string;
  flavour: string;
}

export const FORGOTTEN: Described = {
  name: 'Forgotten Thing',
  glyph: '?',
  flavour: 'It comes from another version of the game.',
};

/** A run file may name an id that this version lacks, and must open all the same. */
export function lookUp<Entry>(
  table: Readonly<Record<string, Entry>>,
  id: string,
  placeholder: Entry,
): Entry {
  return (Object.hasOwn(table, id) ? table[id] : undefined) ?? placeholder;
}
