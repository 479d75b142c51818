export {
  COMMANDS,
  COMMAND_NAMES,
  CONTEXT_TITLES,
  pickCommand,
  type Command,
  type Context,
} from './commands';
export { keyLabel, typedBy } from './key-names';
export { Keymap } from './keymap';
