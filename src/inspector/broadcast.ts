import { randomUUID } from 'node:crypto';
import type { Setup } from '../core/modes';
import { machinesOf } from '../game/charts';
import { hasHelpNote } from '../storage/assisted';
import type { Replay, Session } from '../storage/types';
import { CATALOGUE } from './catalogue';
import { chartOf } from './definitions';
import type { Alternative } from './explain/line';
import type { Feed } from './feed';
import type { RunMessage, Standing, WhatIfReply } from './messages';
import type { Narrator } from './narrator';
import { Recording } from './recording';
import { whatIf } from './sandbox';
import { replaySteps, type Steps } from './steps';
import { TracedTimeline } from './traced-timeline';
import { Mistake, orMistake } from './vocabulary';

/** How many earlier turns a page is given when a replay jumps. */
const TURNS_BEFORE_JUMP = 10;

const UNMARKED =
  'The sandbox marks an unfinished run as assisted, and this page cannot change a run. Use the sandbox once in the terminal, or finish the run, and then it works here too.';

/** Functions go by name, as @statelyai/inspect itself would write them. */
function definitionsOf({ mode }: Setup): RunMessage['definitions'] {
  const json = JSON.stringify(
    machinesOf(mode).map((machine) => machine.config),
    (_, value: unknown) => (typeof value === 'function' ? { type: value.name } : value),
  );
  return JSON.parse(json);
}

interface Shown {
  id: string;
  steps: Steps;
  timeline: TracedTimeline;
  /** Whether help would have to be marked in the run. */
  isUnaided(): boolean;
}

/** Decides what the pages are shown: the game in play, or the replay that is being watched. */
export class Broadcast {
  private shown: Shown | null = null;
  private stopRecording: () => void = () => undefined;
  private watching: { replay: Replay; steps: Steps & { last: number } } | null = null;

  constructor(
    private readonly feed: Feed,
    private readonly narrator: Narrator,
    private readonly statelyUrl: string,
  ) {}

  /** Shows this game from now on, in place of any other. */
  watch(session: Session): void {
    this.stopRecording();
    const recording = new Recording(session);
    const isOver = (): boolean => session.frame().outcome !== null;
    const isUnaided = (): boolean => session.file !== null && !isOver() && !session.assisted;
    const show = (): void => {
      this.watching = null;
      this.show(session.game.setup, recording, isOver() ? 'over' : 'playing', isUnaided);
    };
    const stand = (standing: Standing): void => {
      if (this.shown?.steps === recording) this.feed.stand(standing);
    };
    recording.onTurn = () => {
      // A replay may have been watched in the middle of the game.
      if (this.shown?.steps !== recording) show();
      stand(isOver() ? 'over' : 'playing');
    };
    const stopListening = session.onClose(() => stand(isOver() ? 'over' : 'left'));
    this.stopRecording = () => {
      recording.close();
      stopListening();
    };
    show();
  }

  /** Shows a replay as far as this step. A page cannot go backwards, so a jump starts it afresh. */
  showReplay(replay: Replay, step: number): void {
    const { watching } = this;
    if (watching?.replay === replay && [step - 1, step].includes(watching.steps.last)) {
      watching.steps.last = step;
      return this.feed.wake();
    }
    const { setup, outcome, assisted, file } = replay.entry;
    const first = Math.max(0, step - TURNS_BEFORE_JUMP);
    const steps = { ...replaySteps(replay), first, last: step };
    this.watching = { replay, steps };
    this.show(setup, steps, 'replaying', () => !outcome && !assisted && !hasHelpNote(file));
  }

  /** A page may use the sandbox only where that leaves the run as it is, its marks included. */
  whatIf(run: string, alternative: Alternative): WhatIfReply {
    const { shown } = this;
    if (shown?.id !== run) return { refusal: 'The terminal has moved on from this run.' };
    if (shown.isUnaided()) return { refusal: UNMARKED };
    const lines = orMistake(() => whatIf(shown.timeline, alternative));
    return lines instanceof Mistake ? { refusal: lines.message } : { lines };
  }

  close(): void {
    this.stopRecording();
    this.feed.close();
  }

  private show(setup: Setup, steps: Steps, standing: Standing, isUnaided: () => boolean): void {
    const { feed, narrator, statelyUrl } = this;
    const { mode, seed } = setup;
    const [id, chart] = [randomUUID(), chartOf(mode)];
    const timeline = new TracedTimeline(steps, chart, narrator);
    const about = { chart, catalogue: CATALOGUE, definitions: definitionsOf(setup), statelyUrl };
    this.shown = { id, steps, timeline, isUnaided };
    feed.show({ type: 'run', id, mode, seed, standing, ...about }, timeline);
  }
}
