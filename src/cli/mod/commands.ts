import type { Command } from 'commander';
import type { Context } from '../context';
import { UsageError } from '../errors';
import { wholeNumber } from '../options';

const PATH = 'a JSON file, or a folder with a mod.json';

/** `battlecode mod` and the commands under it. Each one's file loads only when it runs. */
export function defineModCommands(program: Command, context: Context): void {
  const mod = program.command('mod').description('make, check, try and weigh a mod');
  // With no command after it, commander writes the help as an error, and those are kept quiet.
  mod.configureOutput({ writeErr: (help) => process.stderr.write(help) });

  mod
    .command('new')
    .description('write a small working mod, with a JSON Schema for your editor')
    .argument('<DIR>', 'the folder to make')
    .action(async (folder: string) => (await import('./new')).newMod(folder, context.home));

  mod
    .command('check')
    .description('name each mistake, or else print the rules and play each thing once')
    .argument('<PATH...>', `${PATH}; several are checked together`)
    .action(async (paths: string[]) => (await import('./check')).check(paths));

  mod
    .command('try')
    .description('go straight to a battle or an event with one thing, unsaved')
    .argument('<PATH>', PATH)
    .argument('<ID>', "the thing's id")
    .option('--seed <TEXT>', 'any text; one seed gives one party and its dice')
    .action(async (path: string, id: string, _, command: Command) =>
      (await import('./try')).tryMod(context, path, id, command.optsWithGlobals()),
    );

  mod
    .command('weigh')
    .description("say what each entry does to the expert bot's win rate")
    .argument('<PATH>', PATH)
    .argument('[ID...]', 'weigh only these')
    .option('--runs <N>', 'how many seeds to pair', wholeNumber(1, 100_000), 30)
    .option('--seed <TEXT>', 'what each seed starts with', 'weigh')
    .option('--threads <N>', 'how many threads share the runs', wholeNumber(1, 256))
    .option('--json', 'print one object')
    .action(async (path: string, ids: string[], flags) =>
      (await import('./weigh')).weigh(path, ids, flags),
    );

  mod
    .command('show')
    .description("print one of the game's own entries as a mod would have it")
    .argument('[ID]', 'an id, or a kind for a list of its ids')
    .action(async (id?: string) => (await import('./show')).show(id));

  mod
    .command('schema')
    .description('print the JSON Schema of a mod')
    .action(async () => (await import('./new')).printSchema());

  // A stored run carries its own mods, and the commands above are given theirs by path.
  const takers = ['descent', 'campaign', 'duel', 'simulate', 'headless'];
  program.hook('preSubcommand', (_, command) => {
    if (program.opts().mod && !takers.includes(command.name()))
      throw new UsageError(`--mod is for a new Descent, not ${command.name()}. Leave it out.`);
  });
}
