export { COMMANDS, COMMAND_NAMES, type Command, type Context } from './commands';
export { keyLabel, typedBy } from './key-names';
export { Keymap } from './keymap';
