import type { Entry } from '../../menus/entry';
import { choose, numbered, type MenuItem } from '../../widgets';
import { commit } from '../commit';
import type { Host } from '../host';

export const usableFirst = (entries: readonly Entry[]): Entry[] => [
  ...entries.filter(({ disabled }) => !disabled),
  ...entries.filter(({ disabled }) => disabled),
];

function askWho(host: Host, { label, choices = [] }: Entry): void {
  choose(host.ui, { title: [label, ': who?'], items: itemsOf(host, usableFirst(choices)) });
}

/** Takes an entry's action, or asks which of its further choices is meant. */
export function take(host: Host, entry: Entry, ask = askWho): void {
  if (entry.action) commit(host, entry, entry.action);
  else if (entry.choices) ask(host, entry);
}

export const itemsOf = (host: Host, entries: readonly Entry[], ask = askWho): MenuItem[] =>
  numbered(entries.map((entry) => ({ ...entry, choose: () => take(host, entry, ask) })));
