import { Command, CommanderError } from 'commander';
import { HABITS, HANDICAPS, PLAYER_NAMES } from '../bots/bot';
import { MODES, type Mode } from '../core/modes';
import { suggestion } from '../storage/spelling';
import { quote } from '../storage/text';
import { withValuesJoined } from './arguments';
import type { Context } from './context';
import { UsageError } from './errors';
import { defineModCommands } from './mod/commands';
import { addModeOptions, addPlayOptions, choice, modeArgument, wholeNumber } from './options';

const MODE_DESCRIPTIONS: Record<Mode, string> = {
  descent: 'lead a hero and four wizards down the dungeon, with one life',
  campaign: 'take four wizards through eleven battles',
  duel: 'fight hero against hero, with a friend or a bot',
};

/** Every command and option. A command's own file loads only when it is the one that runs. */
function defineCommands(program: Command, context: Context): void {
  addPlayOptions(program).action(async () =>
    program.opts().mod
      ? (await import('./play')).play(context, 'descent', program.opts())
      : (await import('./title')).title(context, program.opts()),
  );

  for (const mode of MODES) {
    addModeOptions(program.command(mode), [mode])
      .description(MODE_DESCRIPTIONS[mode])
      .action(async (_, command: Command) =>
        (await import('./play')).play(context, mode, command.optsWithGlobals()),
      );
  }

  program
    .command('continue')
    .description('carry on with an unfinished run')
    .argument('[RUN]', 'an id from "runs", or a file (default: the latest played)')
    .action(async (run?: string) =>
      (await import('./continue')).continueRun(context, run, program.opts()),
    );

  program
    .command('runs')
    .description('list the history and the high scores')
    .option('--json', 'print an array of runs, newest first')
    .action(async (flags) => (await import('./runs')).runs(context, flags));

  program
    .command('replay')
    .description('watch a run')
    .argument('<RUN>', 'an id from "runs", or a file')
    .option('--verify', 'simulate it again, and name the first step that differs')
    .action(async (run: string, _, command: Command) =>
      (await import('./replay')).replay(context, run, command.optsWithGlobals()),
    );

  program
    .command('review')
    .description('have the coach say whether it was the dice or the choices')
    .argument('<RUN>', 'an id from "runs", or a file')
    .option('--json', 'print one object')
    .action(async (run: string, _, command: Command) =>
      (await import('./review')).review(context, run, command.optsWithGlobals()),
    );

  addModeOptions(program.command('simulate'))
    .description('let a bot play many runs, and count its wins')
    .addArgument(modeArgument())
    .addOption(choice('--bot <NAME>', 'who plays', PLAYER_NAMES).makeOptionMandatory())
    .requiredOption('--runs <N>', 'how many runs to play', wholeNumber(1, 100_000_000))
    .option('--threads <N>', 'how many threads share them', wholeNumber(1, 256))
    .addOption(choice('--without <KIND>', 'bar the bot from', HANDICAPS))
    .addOption(choice('--habit <KIND>', 'make the expert always', HABITS))
    .option('--save <DIR>', 'write each run there, as a run file')
    .option('--json', 'print one object')
    .action(async (mode: Mode, _, command: Command) =>
      (await import('./simulate')).simulate(context, mode, command.optsWithGlobals()),
    );

  addModeOptions(program.command('headless'))
    .description('play by JSON lines on standard input and output')
    .addArgument(modeArgument('[MODE]'))
    .option('--save <FILE>', 'store each step in a new file')
    .option('--resume <FILE>', 'carry on with a stored run')
    .action(async (mode: Mode | undefined, _, command: Command) =>
      (await import('./headless')).headless(context, mode, command.optsWithGlobals()),
    );

  defineModCommands(program, context);
}

function usageError(error: CommanderError, program: Command, commands: string[]): UsageError {
  const [first = ''] = program.args;
  const known = commands.includes(first);
  const cause =
    error.code === 'commander.excessArguments' && !known
      ? `${quote(first)} is not a command. ${suggestion(first, commands, `Choose from ${commands.join(', ')}.`)}`
      : error.message
          .replace(/^error: (.)/, (_, initial: string) => initial.toUpperCase())
          // commander quotes the whole of what was typed, however long it is.
          .replace(
            /(argument|Unknown option|value) '([^]{61,})'(?= is invalid|$)/,
            (_, what: string, typed: string) => `${what} ${quote(typed)}`,
          );
  const sentence = cause.replace(/\n\((.*)\)$/, '. $1').replace(/[^.?]$/, '$&.');
  return new UsageError(`${sentence} See "battlecode ${known ? `${first} ` : ''}--help".`);
}

export async function dispatch(context: Context, args: string[]): Promise<void> {
  const program = new Command('battlecode')
    .description('A terminal roguelike. With no command, it opens the title screen.')
    .version(context.version)
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {}, writeErr: () => {} })
    .exitOverride();
  defineCommands(program, context);
  const commands = program.commands.map((command) => command.name());
  try {
    await program.parseAsync(withValuesJoined(program, args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === 'commander.help' && error.exitCode !== 0) {
      if (program.args[0] === 'mod') throw new UsageError('"mod" needs one of the commands above.');
      throw new UsageError('That is not a command. "battlecode --help" lists them.');
    }
    if (error.exitCode !== 0) throw usageError(error, program, commands);
  }
}
