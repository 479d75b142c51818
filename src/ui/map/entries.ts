import type { Host } from '../host';
import { type MenuItem, choose } from '../toolkit';
import type { Entry } from '../words/entry';

/** The first nine choices of a list answer to their number. */
export const numberKey = (index: number): string | undefined =>
  index < 9 ? `${index + 1}` : undefined;

export const usableFirst = (entries: readonly Entry[]): Entry[] => [
  ...entries.filter(({ disabled }) => !disabled),
  ...entries.filter(({ disabled }) => disabled),
];

/** Takes an entry's action, or asks which of its further choices is meant. */
export function take(host: Host, { label, action, choices }: Entry): void {
  if (action) return host.submit(action);
  if (!choices) return;
  const items = usableFirst(choices).map((choice, index): MenuItem => ({
    ...choice,
    key: numberKey(index),
    choose: () => take(host, choice),
  }));
  choose(host.ui, { title: [label, ': who?'], items });
}
