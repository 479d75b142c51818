import type { Launch } from '../launch';
import type { Context } from './context';
import { Dialogue, Goodbye, type Streams } from './dialogue';
import { playTrial } from './mods';
import { watch } from './replay';
import { review } from './review';
import { newRun, playRuns } from './runs';
import { showTitle } from './title';

/** The whole game as lines of text and numbered choices. Resolves when the player or input ends it. */
export async function runPlain(
  { start, store, settings, version, rules, inspectorUrl, onReplayStep, hireAnalyst }: Launch,
  streams: Streams = { input: process.stdin, output: process.stdout },
): Promise<void> {
  const io = new Dialogue(
    streams,
    () => settings.current.ascii,
    () => store.ruleset(rules),
  );
  const context: Context = { io, store, settings, rules, onReplayStep, hireAnalyst };
  try {
    io.say(
      `BattleCode ${version}`,
      ...(inspectorUrl ? [`The inspector is at ${inspectorUrl}`] : []),
    );
    if ('replay' in start) {
      const practice = await (start.at === 'review' ? review : watch)(context, start.replay);
      if (!practice) return;
      await playRuns(context, practice);
    }
    if (start.at === 'new-run') await newRun(context, start.options);
    if (start.at === 'run') await playRuns(context, start.session);
    if (start.at === 'trial') await playTrial(context, start.trial);
    await showTitle(context);
  } catch (error) {
    if (!(error instanceof Goodbye)) throw error;
  } finally {
    io.close();
  }
}
