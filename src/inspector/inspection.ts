import { Breakpoints } from './breakpoints';
import { CATALOGUE } from './catalogue';
import { Cursor } from './cursor';
import { chartOf } from './definitions';
import type { Alternative, Line } from './explain/line';
import type { Narrator } from './narrator';
import { whatIf } from './sandbox';
import type { Steps } from './steps';
import type { Subject } from './subject';
import { TracedTimeline } from './traced-timeline';

/** A game or a replay, as the player's own terminal inspects it. */
export interface Inspection extends Subject {
  timeline: TracedTimeline;
  whatIf(alternative: Alternative): Line[];
}

interface Options {
  narrator: Narrator;
  /** Called each time that the sandbox has been used. */
  markAssisted(): void;
  /** The step that the cursor follows, if that is not the latest. */
  present?: () => number;
}

export function inspect(steps: Steps, { narrator, markAssisted, present }: Options): Inspection {
  const vocabulary = { chart: chartOf(steps.mode), catalogue: CATALOGUE };
  const timeline = new TracedTimeline(steps, vocabulary.chart, narrator);
  const cursor = new Cursor(timeline, present);
  return {
    ...vocabulary,
    timeline,
    cursor,
    breakpoints: new Breakpoints(vocabulary, () => cursor.instant.entities),
    whatIf(alternative) {
      const lines = whatIf(timeline, alternative);
      markAssisted();
      return lines;
    },
  };
}
