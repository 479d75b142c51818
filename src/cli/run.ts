import { errorCode, Failure } from '../storage/failure';
import { Context } from './context';
import { crash } from './crash';
import { complain, EXIT_FAILURE, EXIT_HUNG_UP, EXIT_USAGE, UsageError } from './errors';

/** A reader that has gone away, such as `head`, is an ordinary end. */
function outputFailed(error: Error): never {
  const code = errorCode(error);
  if (code === 'EPIPE' || code === 'ECONNRESET') process.exit();
  if (code === 'EIO' && process.stdout.isTTY) process.exit(EXIT_HUNG_UP);
  complain(`Cannot write to standard output (${error.message}). Check where it leads.`);
  process.exit(EXIT_FAILURE);
}

/** What to tell the player about an error that is no bug of ours, or `null` for one that is. */
function sentenceFor(error: unknown): string | null {
  if (error instanceof UsageError || error instanceof Failure) return error.message;
  // Making any relative path absolute asks for the current folder.
  const lost = error instanceof Error && 'syscall' in error && error.syscall === 'uv_cwd';
  return lost ? 'The current folder no longer exists. Change to another, and try again.' : null;
}

function openContext(): Context {
  const context = new Context();
  process.on('uncaughtException', (error) => crash(context, error));
  process.on('exit', () => context.session?.close());
  return context;
}

export async function runCommandLine(args: string[]): Promise<void> {
  process.stdout.on('error', outputFailed);
  // With standard error gone there is nobody left to tell.
  process.stderr.on('error', () => {});

  let context: Context | undefined;
  try {
    context = openContext();
    // The commonest launch has no arguments, and need not wait for their parser to load.
    if (args.length === 0) await (await import('./title')).title(context, { animation: true });
    else await (await import('./program')).dispatch(context, args);
  } catch (error) {
    const sentence = sentenceFor(error);
    if (sentence === null && context) crash(context, error);
    if (sentence === null) throw error;
    complain(sentence);
    process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
  } finally {
    context?.close();
  }
}
