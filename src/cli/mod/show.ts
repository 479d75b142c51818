import { catalogueOf } from '../../mods/catalogue';
import { KINDS, thingsIn } from '../../mods/format';
import { matchWord } from '../../storage/spelling';
import { BASE, say, thingsCalled } from './shared';

const WIDTH = 80;

/** JSON as a person would write it, with whatever fits on one line left on one. */
function laidOut(value: unknown, indent = '', lead = 0): string {
  const line = JSON.stringify(value, null, 1)
    .replace(/\n */g, ' ')
    .replace(/\[ | \]/g, (it) => it.trim());
  if (typeof value !== 'object' || value === null || indent.length + lead + line.length < WIDTH)
    return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  // A trigger's schema has its moment last, and a reader wants it first.
  const ordered = 'on' in value ? Object.assign({ on: value.on }, value) : value;
  const parts = Object.entries(ordered).flatMap(([key, part]) => {
    const name = isList ? '' : `"${key}": `;
    return part === undefined ? [] : `${inner}${name}${laidOut(part, inner, name.length)}`;
  });
  return `${isList ? '[' : '{'}\n${parts.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

/** Prints the ids of one kind, or one of the game's entries as a mod would have it. */
export function show(typed: string | undefined): void {
  const catalogue = catalogueOf(BASE);
  if (typed === undefined)
    return say(...KINDS.map((kind) => `${kind} (${Object.keys(catalogue[kind]).length})`));
  const kind = matchWord(typed, KINDS);
  if (kind) return say(...Object.keys(catalogue[kind]));
  const found = thingsCalled(
    typed,
    thingsIn(catalogue),
    `Give a kind for its ids: ${KINDS.join(', ')}.`,
  );
  const mod = Object.fromEntries(
    found.map(({ kind, id }) => [kind, { [id]: catalogue[kind][id] }]),
  );
  say(...laidOut(mod).split('\n'));
}
