import { Failure } from '../../storage/failure';
import type { Launch } from '../launch';
import type { Dialogue } from './dialogue';

/** What every part of the plain front end works with. */
export interface Context extends Pick<
  Launch,
  'store' | 'settings' | 'rules' | 'onReplayStep' | 'hireAnalyst'
> {
  io: Dialogue;
}

/** Runs work that loads or stores something. If it is refused, the player is told why. */
export async function attempt<Result>(
  io: Dialogue,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    io.say(error.message);
    return undefined;
  }
}
