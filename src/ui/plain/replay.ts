import type { Replay, Session } from '../../storage/types';
import type { Text } from '../widgets/text';
import { endingOf, scoreLines } from '../text/ending';
import { chapterTitle, namesAmong, runLine } from '../text/history';
import { narrate } from '../text/narration';
import { practise } from './coaching';
import type { Context } from './context';
import { inspectReplay } from './inspector';
import { News } from './news';
import type { Option } from './options';
import { choose } from './questions';
import { reportCommands } from './reports';
import { factsOf } from './situation';

/** Where to go: `told` narrates every step on the way, and otherwise only the one arrived at. */
type Seek = { step: number; told: boolean } | 'leave' | 'practise';

function linesAt(replay: Replay, step: number): Text[] {
  const previous = step > 0 ? replay.shown(step - 1) : null;
  return narrate(replay.shown(step), previous).map(({ text }) => text);
}

/** The nearest step in a direction at which something worth telling happened. */
function eventful(replay: Replay, from: number, direction: 1 | -1): number {
  let step = from + direction;
  while (step > 0 && step < replay.lastStep && linesAt(replay, step).length === 0)
    step += direction;
  return step;
}

function seekOptions(replay: Replay, step: number): Option<Seek>[] {
  const { chapters, lastStep } = replay;
  const onward = (name: string, label: string, to: () => number, alias: string): Option<Seek> =>
    step < lastStep
      ? { name, label, aliases: [alias], value: { step: to(), told: true } }
      : { name, disabled: 'this is the end' };
  const back = eventful(replay, step, -1);
  return [
    onward('next', 'Next', () => eventful(replay, step, 1), 'forward'),
    step > 0
      ? { name: 'previous', aliases: ['back'], value: { step: back, told: false } }
      : { name: 'previous', disabled: 'this is the start' },
    onward(
      'play',
      'Play to the next battle, floor or round',
      () => chapters.find((chapter) => chapter.step > step)?.step ?? lastStep,
      'chapter',
    ),
    onward('end', 'End: play all the rest', () => lastStep, 'all'),
    {
      name: 'jump',
      label: 'Jump to a battle, floor or round',
      disabled: chapters.length > 0 ? undefined : 'there is none',
      choices: chapters.map((chapter) => ({
        name: chapterTitle(replay.ruleset, chapter),
        aliases: [`${chapter.kind} ${chapter.number}`],
        value: { step: chapter.step, told: false },
      })),
    },
    { name: 'leave', aliases: ['title'], value: 'leave' },
    {
      name: 'try again',
      label: 'Try again from here, for practice',
      aliases: ['practise', 'practice'],
      value: 'practise',
    },
  ];
}

/** Returns the practice run, if the player starts one. */
export async function watch(context: Context, replay: Replay): Promise<Session | undefined> {
  const { io, store, onReplayStep } = context;
  const news = new News();
  const menu = new News();
  io.say(
    `Replay: ${runLine(replay.ruleset, replay.entry, namesAmong([replay.entry]))}.`,
    'Enter alone goes on. Status, look, map and inspector work here too, and "step" with a number goes to that step.',
    ...linesAt(replay, 0),
  );
  let step = 0;
  const inspector = inspectReplay(io, store, replay, () => step);
  for (;;) {
    const frame = replay.shown(step);

    onReplayStep?.(replay, step);
    if (frame.outcome)
      io.say(`${endingOf(frame).title}.`, ...(replay.score ? scoreLines(replay.score) : []));
    else io.say(...news.among(factsOf(frame)));
    const options = seekOptions(replay, step);
    const seek = await choose<Seek>(io, {
      title: `Step ${step} of ${replay.lastStep}:`,
      options,
      fallback: options[0]?.value,
      commands: {
        ...reportCommands(io, { frame }),
        inspector: inspector.command,
        step: (number) => {
          if (/^\d+$/.test(number) && Number(number) <= replay.lastStep)
            return { step: Number(number), told: false };
          io.say(`Give a step from 0 to ${replay.lastStep}.`);
          return undefined;
        },
      },
      filter: (available) => (menu.among(available).length > 0 ? available : []),
    });
    if (seek === 'leave') return undefined;
    if (seek === 'practise') {
      const practice = await practise(context, replay, step);
      if (practice) return practice;
      continue;
    }
    for (let next = seek.told ? step + 1 : seek.step; next <= seek.step; next++) {
      await inspector.halt(next);
      io.say(...linesAt(replay, next));
    }
    step = seek.step;
  }
}
