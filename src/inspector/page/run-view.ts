import { Breakpoints } from '../breakpoints';
import type { Chart } from '../chart';
import { Cursor } from '../cursor';
import { type Alternative, type Link, prose, toned } from '../explain/line';
import { Inquiry } from '../inquiry';
import type { RunMessage, WhatIfReply } from '../messages';
import type { Subject } from '../subject';
import { type Place, RecentTurns, type Turn } from '../timeline';
import type { Catalogue } from '../vocabulary';

/** How long each brief state stays lit. The game itself passes through it in microseconds. */
const PACE_MS = 280;

const NO_GAME = 'The sandbox runs in the game, which cannot be reached.';

/** Where the reader is in one run, and what they have asked about it. */
export class RunView implements Subject {
  readonly chart: Chart;
  readonly catalogue: Catalogue;
  readonly timeline: RecentTurns;
  readonly cursor: Cursor;
  readonly breakpoints: Breakpoints;
  readonly inquiry: Inquiry;
  /** By the reader or a breakpoint. The cursor is also held while a turn is being played out. */
  paused = false;
  /** Counts the reader's own moves, which are always brought into view. */
  moves = 0;
  /** A state that was picked, or a machine's tab. It lasts until the cursor moves. */
  private picked: string | null = null;
  private timer: number | undefined;

  /** `changed` asks for the page to be drawn again. */
  constructor(
    readonly run: RunMessage,
    opening: Turn,
    readonly changed: () => void,
  ) {
    [this.chart, this.catalogue] = [run.chart, run.catalogue];
    this.timeline = new RecentTurns(opening);
    this.cursor = new Cursor(this.timeline);
    this.breakpoints = new Breakpoints(run, () => this.cursor.instant.entities);
    this.inquiry = new Inquiry(this, {
      go: (place) => this.go(place),
      ask: (prompt) => document.getElementById(prompt)?.focus(),
      play: (alternative) => void this.tryInSandbox(alternative),
    });
    this.inquiry.begin({ about: 'turn' });
  }

  /** The state whose ways out are shown. */
  get described(): string {
    return this.picked ?? this.cursor.instant.active.at(-1) ?? '';
  }

  /** Plays the turn out, unless there is no time to, or a breakpoint in it stops the page. */
  add(turn: Turn, hurried: boolean): void {
    const { cursor, timeline } = this;
    const before = cursor.place;
    timeline.add(turn);
    if (!this.paused) cursor.resume();
    cursor.meet(this.breakpoints);
    if (this.paused && cursor.place === before) return this.changed();
    this.paused = cursor.paused;
    if (!this.paused && !hurried) cursor.moveTo({ step: turn.step, index: 0 });
    this.arrive();
  }

  /** Moves the cursor as the reader asks, which pauses the page unless it lets the cursor go. */
  move(how: (cursor: Cursor) => void): void {
    how(this.cursor);
    this.paused = this.cursor.paused;
    this.moves++;
    this.arrive();
  }

  go(place: Place): void {
    this.move((cursor) => cursor.moveTo(place));
  }

  togglePause(): void {
    this.move((cursor) => (this.paused ? cursor.runTo(this.breakpoints) : cursor.pause()));
  }

  pick(id: string): void {
    this.picked = id;
    this.changed();
  }

  /** Begins a new inquiry. */
  ask(link: Link): void {
    if ('about' in link) this.inquiry.begin();
    this.follow(link);
  }

  follow(link: Link): void {
    this.inquiry.follow(link);
    this.changed();
  }

  back(): void {
    if (this.inquiry.depth > 1) this.inquiry.back();
    this.changed();
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private arrive(): void {
    clearTimeout(this.timer);
    this.picked = null;
    this.changed();
    if (this.paused || !this.cursor.behind) return;
    this.timer = setTimeout(() => {
      this.cursor.forward();
      this.arrive();
    }, PACE_MS);
  }

  private async tryInSandbox({ step, choice }: Alternative): Promise<void> {
    const reply: WhatIfReply = await fetch(
      `what-if?run=${this.run.id}&step=${step}&choice=${choice}`,
    )
      .then((response) => response.json())
      .catch(() => ({ refusal: NO_GAME }));
    this.inquiry.showSandbox(() =>
      'lines' in reply ? reply.lines : [prose(toned('changed', reply.refusal))],
    );
    this.changed();
  }
}
