import type { Review } from '../../bots/review/review';
import { at } from '../../core/lists';
import type { Replay, Session } from '../../storage/types';
import { WHOSE_CHANCE } from '../text/coach/advice';
import {
  accuracyLine,
  habitLines,
  placeOf,
  turningPointLines,
  verdictOf,
} from '../text/coach/review';
import { namesAmong, runLine } from '../text/history';
import { percent } from '../text/phrases';
import { joined, type Text } from '../widgets/text';
import { acceptsMark, practise } from './coaching';
import type { Context } from './context';
import type { Option } from './options';
import { choose } from './questions';
import { factsOf } from './situation';

type Deed = { show: number } | { practise: number } | 'leave';

/** The graph in words: the chance as each floor, battle or round began. */
function courseOf({ entry }: Replay, { steps, end }: Review): string {
  const firsts = steps.filter(({ stage }, index) => stage !== steps[index - 1]?.stage);
  const stops = firsts.map((it) => `${placeOf(entry.mode, it)}: ${percent(it.winChance)}.`);
  return [...stops, `At the last: ${percent(end)}.`].join(' ');
}

function reportOf(replay: Replay, review: Review): Text[] {
  const points = review.turningPoints.map(({ step }, index): Text => [
    `  ${index + 1}. ${placeOf(replay.entry.mode, at(review.steps, step))}, step ${step}. `,
    joined(turningPointLines(replay, review, step)),
  ]);
  return [
    WHOSE_CHANCE,
    courseOf(replay, review),
    verdictOf(replay, review),
    accuracyLine(review),
    points.length > 0 ? 'Turning points:' : 'There were no turning points.',
    ...points,
    ...(review.accuracy === null ? [] : ['Habits:']),
    ...habitLines(replay, review).map((line) => ['  ', line]),
  ];
}

function optionsFor({ turningPoints }: Review): Option<Deed>[] {
  const each = (deed: (step: number) => Deed): Partial<Option<Deed>> => ({
    choices: turningPoints.map(({ step }, index) => ({
      name: `turning point ${index + 1}`,
      value: deed(step),
    })),
    disabled: turningPoints.length > 0 ? undefined : 'there is no turning point',
  });
  return [
    { name: 'leave', aliases: ['back', 'title'], value: 'leave' },
    {
      name: 'show',
      label: 'Show how things stood at a turning point',
      ...each((show) => ({ show })),
    },
    {
      name: 'try again',
      label: 'Try again from a turning point, for practice',
      aliases: ['try', 'practise', 'practice'],
      ...each((step) => ({ practise: step })),
    },
  ];
}

/** Returns the practice run, if the player starts one. */
export async function review(context: Context, replay: Replay): Promise<Session | undefined> {
  const { io, store, hireAnalyst } = context;
  const { entry, ruleset } = replay;
  if (!(await acceptsMark(context, entry))) return undefined;
  store.markAssisted(entry);
  io.say(`Review: ${runLine(ruleset, entry, namesAmong([entry]))}.`);
  let told = 0;
  const found = await (
    await import('../../bots/review/reviewer')
  ).reviewRun(replay, {
    hire: hireAnalyst,
    onProgress({ share }) {
      if (share >= told + 0.25) io.say(`${percent((told += 0.25))} done.`);
    },
  });
  if (!found) return undefined;
  io.say(...reportOf(replay, found));
  for (;;) {
    const deed = await choose(io, { title: 'What now?', options: optionsFor(found) });
    if (deed === 'leave') return undefined;
    if ('show' in deed) {
      io.say(...factsOf(replay.shown(deed.show)), ...turningPointLines(replay, found, deed.show));
      continue;
    }
    const practice = await practise(context, replay, deed.practise);
    if (practice) return practice;
  }
}
