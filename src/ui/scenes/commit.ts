import type { Action } from '../../core/actions';
import type { Entry } from '../menus/entry';
import { confirm, plainText, span } from '../widgets';
import type { Host } from './host';

/** Takes an entry's action, after asking its question if it has one. */
export function commit(host: Host, entry: Entry, action: Action): void {
  const submit = (): void => host.submit(action);
  if (!entry.confirm) return submit();
  const label = plainText(entry.label);
  const yes = action.type === 'use' ? 'Use it' : label;
  confirm(host.ui, span(label, 'heading'), entry.confirm, yes, submit);
}
