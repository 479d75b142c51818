import type { Entry } from '../../menus/entry';
import type { Host } from '../host';
import { pickCommand } from '../../terminal/keys';
import { type MenuItem, choose } from '../../widgets';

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
    command: pickCommand(index),
    choose: () => take(host, choice),
  }));
  choose(host.ui, { title: [label, ': who?'], items });
}
