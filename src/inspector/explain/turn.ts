import { countOf, dataText } from '../changes';
import type { Chart } from '../chart';
import type { Cursor } from '../cursor';
import type { Instant, Turn } from '../timeline';
import { deedsIn } from '../trace/types';
import {
  changeLine,
  eventParts,
  hopParts,
  type Line,
  line,
  linked,
  muted,
  prose,
  section,
  sumLine,
  toned,
} from './line';

export const COARSE_NOTE =
  'This turn does not come out the same under the present rules, so it has no trace. Its changes are all under its last transition.';

/** Says so if what is shown is not the instant that was asked for. */
export function warningAt({ lost, turn, place }: Cursor): string | null {
  if (lost !== null) return `Step ${lost} is no longer kept. This is the oldest that is.`;
  const midTurn = place.index < turn.instants.length - 1;
  return turn.coarse && midTurn ? 'No trace: the values are from before this turn.' : null;
}

export const storyLines = ({ instants }: Pick<Turn, 'instants'>): Line[] =>
  instants.flatMap(({ story }) => story.map((text) => line(text)));

export function sumsIn({ instants }: Pick<Turn, 'instants'>): { text: string; index: number }[] {
  return instants.flatMap(({ work }, index) =>
    deedsIn(work).flatMap(({ work: done }) =>
      done.kind === 'sum' ? { text: done.text, index } : [],
    ),
  );
}

/** What one transition did, in short: the lines of the log, the sums and the changes. */
export function gistLines({ coarse }: Turn, instant: Instant): Line[] {
  const only = { instants: [instant] };
  const { changes } = instant;
  return [
    ...(coarse && changes.length > 0 ? [line(muted('In the turn as a whole:'))] : []),
    ...storyLines(only),
    ...sumsIn(only).map(({ text }) => sumLine(text)),
    ...changes.map(changeLine),
  ];
}

/** What happened in a turn, how each number came about, and its path. */
export function turnLines(chart: Chart, turn: Turn): Line[] {
  const { step, title, action, instants, coarse } = turn;
  const sums = sumsIn(turn).map(({ text, index }) => linked({ go: { step, index } }, text));
  const events = instants.flatMap(({ work }, index) =>
    deedsIn(work).flatMap(({ work: done }) =>
      done.kind === 'event' ? linked({ go: { step, index } }, ...eventParts(done.event)) : [],
    ),
  );
  const path = instants.map((instant, index) =>
    linked(
      { go: { step, index } },
      `${index + 1}. `,
      ...hopParts(chart, instant),
      instant.changes.length > 0 ? muted(`  ${countOf(instant.changes)}`) : '',
    ),
  );
  return [
    line(toned('heading', `Step ${step}: ${title}`)),
    ...(action ? [line(muted(`The action's payload: ${dataText(action)}`))] : []),
    ...(coarse ? [prose(toned('changed', COARSE_NOTE))] : []),
    ...section('In the log', storyLines(turn)),
    ...section('The sums', sums),
    ...section('The transitions', path),
    ...section('The events that it reported', events),
  ];
}

const SANDBOX_NOTE =
  'The sandbox has fresh dice, and only what you knew. It leaves the run alone, except to mark an unfinished one as assisted.';

export function choiceLines({ step, title, choices }: Turn): Line[] {
  if (choices.length === 0) return [line(`Step ${step} was nobody's choice. Go to a later one.`)];
  const offers = choices.map((text, choice) =>
    linked({ play: { step, choice } }, `${choice + 1}. ${text}`),
  );
  return [
    line(toned('heading', `Step ${step}: ${title}`)),
    prose(muted(SANDBOX_NOTE)),
    ...section('What if, instead:', offers),
  ];
}
