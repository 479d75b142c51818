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

export async function runCommandLine(args: string[]): Promise<void> {
  const context = new Context();
  process.on('uncaughtException', (error) => crash(context, error));
  process.on('exit', () => context.session?.close());
  process.stdout.on('error', outputFailed);
  // With standard error gone there is nobody left to tell.
  process.stderr.on('error', () => {});

  try {
    // The commonest launch has no arguments, and need not wait for their parser to load.
    if (args.length === 0) await (await import('./title')).title(context, { animation: true });
    else await (await import('./program')).dispatch(context, args);
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof Failure)) crash(context, error);
    complain(error.message);
    process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
  } finally {
    context.close();
  }
}
