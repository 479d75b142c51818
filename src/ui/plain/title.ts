import { MODES } from '../../core/modes';
import { TOUR_BLURB, TOUR_NAME } from '../../inspector/tour';
import { dailySeed } from '../../storage/seeds';
import type { RunList } from '../../storage/types';
import { namesAmong, runTitle } from '../text/history';
import { BOARD_NAMES, CLASSIC_BLURB, MODE_BLURBS, MODE_NAMES } from '../text/names';
import { compendiumLines } from './compendium';
import { type Context, attempt } from './context';
import { sayHelp } from './help';
import { browseHistory, pickRun } from './history';
import { playTour } from './inspector-tour';
import type { Option } from './options';
import { choose, quit } from './questions';
import { newRun, playRuns, playTutorial } from './runs';
import { editSettings } from './settings';

type Task = () => Promise<void>;

function continueOption(context: Context, { runs, problems }: RunList): Option<Task> {
  const [latest, another] = runs;
  const [problem] = problems;
  if (!latest) return { name: 'continue', disabled: problem ?? 'no unfinished run' };
  const value = async (): Promise<void> => {
    if (problem) context.io.say(problem);
    const run = another ? await pickRun(context, 'Continue which run?', runs) : latest;
    if (run) await playRuns(context, await context.store.continueRun(run.file));
  };
  return {
    name: 'continue',
    label: `Continue: ${another ? `${runs.length} unfinished runs` : runTitle(latest, namesAmong(runs))}`,
    value,
  };
}

/** Answers that come down a pipe count on the title's numbers, so the classic title has none of these. */
function laterOptions(context: Context): Option<Task>[] {
  const { io, rules } = context;
  if (rules === 'classic') return [];
  return [
    {
      name: 'classic',
      label: `${BOARD_NAMES['classic-descent']}. ${CLASSIC_BLURB}`,
      value: () => newRun(context, { mode: 'descent', ruleset: 'classic' }),
    },
    {
      name: 'browse the compendium',
      value: async () => io.say(...compendiumLines(await io.ruleset(), '')),
    },
    { name: 'engine tour', label: `${TOUR_NAME}. ${TOUR_BLURB}`, value: () => playTour(context) },
  ];
}

/** The title menu. It ends only by quitting. */
export async function showTitle(context: Context): Promise<never> {
  const { io, store } = context;
  for (;;) {
    const options: Option<Task>[] = [
      ...MODES.map((mode) => ({
        name: mode,
        label: `${MODE_NAMES[mode]}. ${MODE_BLURBS[mode]}`,
        value: () => newRun(context, { mode }),
      })),
      {
        name: 'tutorial',
        label: `Tutorial${store.profile.tutorialDone ? '' : '. New here? Start with this.'}`,
        value: () => playTutorial(context),
      },
      continueOption(context, await store.unfinishedRuns()),
      {
        name: 'daily',
        label: 'Daily Descent: the same seed for everyone today',
        value: () => newRun(context, { mode: 'descent', seed: dailySeed(), daily: true }),
      },
      {
        name: 'history',
        aliases: ['runs', 'scores', 'replays'],
        label: 'History, high scores and replays',
        value: () => browseHistory(context),
      },
      { name: 'settings', value: () => editSettings(context) },
      { name: 'how to play', value: async () => sayHelp(io, await io.ruleset(), '') },
      ...laterOptions(context),
      { name: 'quit', value: quit },
    ];
    await attempt(io, await choose(io, { title: 'Type a number or a name:', options }));
  }
}
