import type { ShownFrame } from '../../../game/shown';
import { answersIn, digestOf } from '../../text/digest';
import type { Round } from '../log-panel';

/** The round of the battle that a frame's step was chosen in, if the party chose a move there. */
function roundOf({ view }: ShownFrame): number | undefined {
  return view.scene === 'battle' && (view.phase === 'hero' || view.phase === 'wizard')
    ? view.round
    : undefined;
}

/** Everything from the party's first move of the latest round in which it has moved. */
export function lastRound(recent: readonly ShownFrame[]): Round | undefined {
  const start = recent.findLastIndex(({ events }) =>
    events.some(({ type }) => type === 'battle-began'),
  );
  const frames = recent.slice(Math.max(0, start));
  const chosenIn = frames.slice(0, -1).map(roundOf);
  const first = chosenIn.indexOf(chosenIn.findLast((round) => round !== undefined) ?? NaN);
  const before = frames[first];
  if (before?.view.scene !== 'battle') return undefined;
  const { view, step } = before;
  const events = frames.slice(first + 1).flatMap((frame) => frame.events);
  return {
    from: step + 1,
    digest: () => digestOf(events, view),
    answers: () => answersIn(events, view),
  };
}
