import { writeCrashReport } from '../storage/crash-report';
import { messageOf } from '../storage/failure';
import type { Context } from './context';
import { complain, EXIT_FAILURE } from './errors';

/** A bug got through. The stack goes into a report, and the player is told what to do next. */
export function crash({ home, store, version, session }: Context, error: unknown): never {
  const report = writeCrashReport(home, { error, version, session });
  const frame = session?.frame();
  const where = frame ? ` at step ${frame.step} of seed ${frame.seed.slice(0, 60)}` : '';
  const kept = session?.saving === 'on' && !frame?.outcome ? session.file : null;
  const advice = report ? `Please report this bug, with ${report}` : 'Please report this bug.';
  const saved = kept ? `The run is saved, and "${store.continueCommand(kept)}" takes it up. ` : '';
  // Added last, so that it runs after the screen has given the terminal back.
  process.on('exit', () =>
    complain(`Crashed${where}: ${messageOf(error).slice(0, 200)}`, saved + advice),
  );
  process.exit(EXIT_FAILURE);
}
