import type { Entry } from '../../menus/entry';
import { choose, numbered, type MenuItem } from '../../widgets';
import type { Host } from '../host';

export const usableFirst = (entries: readonly Entry[]): Entry[] => [
  ...entries.filter(({ disabled }) => !disabled),
  ...entries.filter(({ disabled }) => disabled),
];

/** Takes an entry's action, or asks which of its further choices is meant. */
export function take(host: Host, { label, action, choices }: Entry): void {
  if (action) return host.submit(action);
  if (choices)
    choose(host.ui, { title: [label, ': who?'], items: itemsOf(host, usableFirst(choices)) });
}

export const itemsOf = (host: Host, entries: readonly Entry[]): MenuItem[] =>
  numbered(entries.map((entry) => ({ ...entry, choose: () => take(host, entry) })));
