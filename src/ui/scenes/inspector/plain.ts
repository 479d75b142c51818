import { subjectOf } from '../../../inspector/changes';
import { type Chart, findState, labelOf, leafOf, waysOut } from '../../../inspector/chart';
import { chartOf } from '../../../inspector/definitions';
import { Recording } from '../../../inspector/recording';
import { StoredTimeline } from '../../../inspector/stored';
import type { Instant, Turn } from '../../../inspector/timeline';
import type { Replay, Session } from '../../../storage/types';

export interface PlainInspector {
  /** The last turn's path and changes, the active state, and the ways out of it. */
  report(): string[];
  close(): void;
}

function instantLines(chart: Chart, { transition, changes }: Instant): string[] {
  if (!transition) return [];
  return [
    `  ${labelOf(chart, transition)} led to ${leafOf(chart, transition.target)}.`,
    ...changes.map((change) => {
      const detail = change.detail && `: ${change.detail.replaceAll(' → ', ' to ')}`;
      return `    ${subjectOf(change)} ${change.kind}${detail}`;
    }),
  ];
}

function turnLines(chart: Chart, { step, instants }: Turn): string[] {
  const path = instants.flatMap((instant) => instantLines(chart, instant));
  const active = instants.at(-1)?.active ?? [];
  const state = active.at(-1) ?? '';
  return [
    ...(path.length > 0 ? [`Step ${step}:`, ...path] : []),
    `The active state is ${state}. ${findState(chart, state)?.description ?? ''}`,
    ...waysOut(chart, active).map((edge) => `  ${labelOf(chart, edge)} leads to ${edge.target}.`),
  ];
}

/** The inspector as lines of text, for `--plain`. */
export function inspectPlainly(session: Session): PlainInspector {
  let recording: Recording | undefined;
  return {
    report() {
      const { timeline } = (recording ??= new Recording(session));
      return turnLines(chartOf(session.game.setup.mode), timeline.turn(timeline.last));
    },
    close: () => recording?.close(),
  };
}

export function reportReplay(replay: Replay, step: number): string[] {
  const chart = chartOf(replay.entry.mode);
  return turnLines(chart, new StoredTimeline(replay, chart).turn(step));
}
