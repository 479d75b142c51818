import type { KeyOverrides } from '../../../storage/settings/types';
import { COMMANDS, COMMAND_NAMES, LIVE_TOGETHER, type Command, type Context } from './commands';
import { keyLabel } from './key-names';

export interface Clash {
  key: string;
  commands: [Command, Command];
}

function liveTogether(a: Command, b: Command): boolean {
  const pair = [COMMANDS[a].context, COMMANDS[b].context];
  return LIVE_TOGETHER.some((group) => pair.every((context) => group.includes(context)));
}

function defaultKeys(command: Command, bindings: KeyOverrides): readonly string[] {
  const { keys, yields } = COMMANDS[command];
  const isTaken = (key: string): boolean =>
    COMMAND_NAMES.some((other) => bindings[other]?.includes(key) && liveTogether(command, other));
  return yields ? keys.filter((key) => !isTaken(key)) : keys;
}

export class Keymap {
  private readonly keys = new Map<Command, readonly string[]>();
  private readonly commands = new Map<string, Command>();

  constructor(
    bindings: KeyOverrides = {},
    private readonly ascii = false,
  ) {
    for (const command of COMMAND_NAMES) {
      const own = bindings[command];
      const keys = own ? [...new Set(own)] : defaultKeys(command, bindings);
      this.keys.set(command, keys);
      for (const key of keys) {
        const slot = `${COMMANDS[command].context} ${key}`;
        if (own || !this.commands.has(slot)) this.commands.set(slot, command);
      }
    }
  }

  /** The first of the contexts that binds the key decides, and the global one comes last. */
  commandFor(key: string, contexts: readonly Context[]): Command | undefined {
    for (const context of contexts) {
      const command = this.commands.get(`${context} ${key}`);
      if (command) return command;
    }
    return this.commands.get(`global ${key}`);
  }

  keysFor(command: Command): readonly string[] {
    return this.keys.get(command) ?? [];
  }

  /** Keys as a list of them is shown. */
  spell(keys: readonly string[]): string {
    return keys.map((key) => keyLabel(key, this.ascii)).join(' ');
  }

  /** The first key of each command, as the bottom line shows it: "Enter", "←→", "+/-". */
  label(...commands: Command[]): string {
    const labels = commands
      .flatMap((command) => this.keysFor(command).slice(0, 1))
      .map((key) => keyLabel(key, this.ascii));
    return labels.join(labels.every((it) => '←↑→↓'.includes(it)) ? '' : '/');
  }

  /** The other commands that already answer to this key wherever `command` is live. */
  rivals(command: Command, key: string): Command[] {
    return COMMAND_NAMES.filter(
      (other) =>
        other !== command && this.keysFor(other).includes(key) && liveTogether(command, other),
    );
  }

  clashes(): Clash[] {
    return COMMAND_NAMES.flatMap((command, index) =>
      this.keysFor(command).flatMap((key) =>
        this.rivals(command, key)
          .filter((other) => COMMAND_NAMES.indexOf(other) > index)
          .map((other): Clash => ({ key, commands: [command, other] })),
      ),
    );
  }
}
