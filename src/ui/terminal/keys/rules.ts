import type { KeyRules } from '../../../storage/settings/types';
import { COMMAND_NAMES, ESSENTIAL } from './commands';
import { KEY_NAMES, parseKey } from './key-names';
import { Keymap } from './keymap';

/** What the settings file is checked against. */
export const keyRules: KeyRules = {
  commands: COMMAND_NAMES,
  essential: ESSENTIAL,
  keyNames: KEY_NAMES,
  parseKey: (text) => parseKey(text) ?? null,
  findClash: (keys) => new Keymap(keys).clashes()[0] ?? null,
};
