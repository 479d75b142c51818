import type { Session } from '../../storage/types';
import type { Context } from './context';
import type { Dialogue } from './dialogue';
import { chooseName, confirm } from './questions';

/** Holds the game until a failure to save is mended or accepted. */
export async function settleSaving(io: Dialogue, session: Session): Promise<void> {
  while (session.saving === 'failed') {
    io.say(`The run could not be saved. ${session.saveProblem}`);
    const next = await chooseName(io, 'What now?', [
      { name: 'retry', aliases: ['try again'] },
      { name: 'play on unsaved' },
    ]);
    if (next !== 'retry') session.playUnsaved();
    else if (session.retry()) io.say('The run is saved.');
  }
}

/** Leaving needs no question, unless steps would be lost. */
export async function mayLeave({ io, store }: Context, session: Session): Promise<boolean> {
  if (session.file === null) return true;
  if (session.retry()) {
    io.say(`The run is saved. To go on with it: ${store.continueCommand(session.file)}`);
    return true;
  }
  return confirm(io, `The latest steps are not saved. ${session.saveProblem} Leave anyway?`);
}
