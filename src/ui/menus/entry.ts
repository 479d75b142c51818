import { type Action, isSameAction } from '../../core/actions';
import type { Frame } from '../../game/types';
import type { Command } from '../terminal/keys/commands';
import type { Text } from '../widgets/text';

/** One line of a menu, in either front end. It has an action, further choices, or is disabled. */
export interface Entry {
  /** What a player types for it. */
  name: string;
  label: Text;
  /** Its odds or its price, to go beside the label. */
  detail?: Text | undefined;
  /** A sentence or two on what it does. */
  about?: Text | undefined;
  command?: Command | undefined;
  isSpell?: boolean | undefined;
  /** Why it cannot be chosen. */
  disabled?: string | undefined;
  action?: Action | undefined;
  choices?: Entry[] | undefined;
  /** A question to ask before the action is taken. */
  confirm?: string | undefined;
}

export function isLegal({ actions }: Frame, action: Action): boolean {
  return actions.some((legal) => isSameAction(legal, action));
}

/** The frame decides what is legal. `reason` only explains a refusal. */
export function offer(frame: Frame, entry: Entry & { action: Action }, reason = 'not now'): Entry {
  return isLegal(frame, entry.action) ? entry : { ...entry, action: undefined, disabled: reason };
}

/** An entry that opens further choices, unless none of them is available. */
export function submenu(entry: Entry, choices: Entry[], reason: string): Entry {
  return choices.some(({ disabled }) => !disabled)
    ? { ...entry, choices }
    : { ...entry, disabled: reason };
}
