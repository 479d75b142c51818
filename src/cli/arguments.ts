import type { Command } from 'commander';

/**
 * Writes an option and its value as `--option=value` wherever commander would misread the two:
 * - It looks for the program's own options first, and finds `-V` in a command's `--seed -Vex`.
 * - It takes whatever follows `--inspect` for the port, even a command or a command's argument.
 */
export function withValuesJoined(program: Command, args: string[]): string[] {
  const joined: string[] = [];
  const rest = [...args];
  const commandNamed = (word: string): Command | undefined =>
    program.commands.find((it) => it.name() === word);
  let command: Command | undefined;
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [next] = rest;
    if (arg === '--' || next === undefined) return [...joined, arg, ...rest];
    command ??= commandNamed(arg);
    const options = [...program.options, ...(command?.options ?? [])];
    if (options.some(({ long, required }) => required && long === arg)) {
      joined.push(`${arg}=${rest.shift()}`);
    } else {
      const wanted = command ? command.registeredArguments.length > 0 : commandNamed(next);
      joined.push(arg === '--inspect' && wanted && !/^\s*\d+\s*$/.test(next) ? '--inspect=0' : arg);
    }
  }
  return joined;
}
