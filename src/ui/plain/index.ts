import type { Launch } from '../launch';
import type { Context } from './context';
import { Dialogue, Goodbye, type Streams } from './dialogue';
import { watch } from './replay';
import { newRun, playRuns } from './runs';
import { showTitle } from './title';

/** The whole game as lines of text and numbered choices. Resolves when the player or input ends it. */
export async function runPlain(
  { start, store, settings, version, rules, inspectorUrl, onReplayStep }: Launch,
  streams: Streams = { input: process.stdin, output: process.stdout },
): Promise<void> {
  const io = new Dialogue(
    streams,
    () => settings.current.ascii,
    () => store.ruleset(rules),
  );
  const context: Context = { io, store, settings, rules, onReplayStep };
  try {
    io.say(
      `BattleCode ${version}`,
      ...(inspectorUrl ? [`The inspector is at ${inspectorUrl}`] : []),
    );
    if (start.at === 'replay') return await watch(context, start.replay);
    if (start.at === 'new-run') await newRun(context, start.options);
    if (start.at === 'run') await playRuns(context, start.session);
    await showTitle(context);
  } catch (error) {
    if (!(error instanceof Goodbye)) throw error;
  } finally {
    io.close();
  }
}
