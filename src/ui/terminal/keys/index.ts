export {
  COMMANDS,
  COMMAND_NAMES,
  CONTEXT_TITLES,
  type Command,
  type Context,
  pickCommand,
} from './commands';
export { keyLabel, typedBy } from './key-names';
export { Keymap } from './keymap';
