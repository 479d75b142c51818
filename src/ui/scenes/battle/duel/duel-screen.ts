import type { Shown, ShownFrame } from '../../../../game/shown';
import type { AnyDuelView } from '../../../../game/views';
import type { GameScene, Host } from '../../host';
import { LogPanel } from '../../log-panel';
import {
  type Canvas,
  FocusRing,
  type Key,
  type KeyHint,
  type Rect,
  type Text,
  columns,
  inset,
  span,
  wrap,
} from '../../../widgets';
import { unitSpan } from '../../../text/names';
import { duellistSheet } from '../../../text/sheets';
import { drawHeading } from '../heading';
import { CONTINUE_HINTS, Interlude } from '../interlude';
import { layOut } from '../layout';
import { momentOf } from '../moment';
import { Playback } from '../playback';
import { Step } from '../step';
import { type Round, drawDuellists } from './duellists';
import { Moves } from './moves';
import { afterRound } from './outcome';

function duelOf({ view }: ShownFrame): Shown<AnyDuelView> {
  if (view.scene !== 'duel') throw new Error(`The Duel screen cannot show a ${view.scene}.`);
  return view;
}

const isFought = ({ events }: ShownFrame): boolean => events.some(({ type }) => type === 'move');

function wagerOf(view: Shown<AnyDuelView>): Text {
  if (view.mode === 'duel') return '';
  return [
    'stake ',
    span(`${view.stake} gold`, 'gold'),
    ' · prize ',
    span(view.ruleset.item(view.prize).name, 'item'),
  ];
}

/** The Duel, and the Descent's Duel with a rival. */
export class DuelScreen implements GameScene {
  readonly contexts = ['battle', 'menu'] as const;
  private readonly focus = new FocusRing(['moves', 'heroes', 'log']);
  private readonly log = new LogPanel();
  private readonly moves: Moves;
  private view: Shown<AnyDuelView>;
  private step: Step | undefined;
  private round: Round | undefined;
  private interlude: Interlude | undefined;

  constructor(private readonly host: Host) {
    this.view = duelOf(host.frame);
    this.moves = new Moves(host, this.view);
    if (!isFought(host.frame)) return;
    this.round = { before: undefined, playback: new Playback(null, host.frame.events, new Map()) };
  }

  update(): void {
    const { frame, previous, readOnly, ui } = this.host;
    this.view = duelOf(frame);
    this.moves.begin(this.view);
    this.focus.current = 'moves';
    if (previous && isFought(frame)) this.play(previous, frame);
    // One person's held key must not choose for the other.
    if (!readOnly && frame.seat !== previous?.seat) ui.guardInput();
  }

  finish(next: ShownFrame, done: () => void): void {
    const { frame, ui } = this.host;
    const moment = momentOf(next, frame);
    if (!moment) return done();
    this.focus.current = 'moves';
    this.view = afterRound(duelOf(frame), next);
    this.interlude = new Interlude(ui, this.play(frame, next), moment, done);
  }

  draw(canvas: Canvas, area: Rect): void {
    const { focus, host, interlude, step, view } = this;
    const layout = layOut(area);
    const choosing = !interlude && !host.readOnly;
    drawHeading(canvas, layout.header, host.frame, choosing);
    const arena = canvas.panel(layout.arena, {
      ...focus.panel('heroes', 'Heroes'),
      note: wagerOf(view),
    });
    drawDuellists(canvas, arena, view, this.round);
    const log = step && !step.playback.done ? step.logSoFar(host.log) : host.log;
    const leave = { onClick: () => (focus.current = 'moves') };
    if (focus.current === 'heroes') return this.drawSheets(canvas, layout.lower, leave);
    if (focus.current === 'log')
      return this.log.draw(canvas, layout.lower, log, { focused: true, ...leave });
    const { middle, bottom } = layout;
    if (interlude) canvas.panel(middle);
    else this.moves.draw(canvas, middle, choosing);
    this.log.draw(canvas, bottom, log, focus.panel('log', 'Log'));
    interlude?.draw(canvas, [middle], area);
  }

  key(key: Key): boolean {
    const { focus, interlude, moves } = this;
    if (interlude) return interlude.key(key);
    if (focus.key(key)) return true;
    if (focus.current === 'moves' || key.command === 'attack' || key.command === 'defend') {
      return moves.key(key);
    }
    if (key.command !== 'select') return focus.current === 'log' && this.log.key(key);
    focus.current = 'moves';
    return true;
  }

  hints(): readonly KeyHint[] {
    if (this.interlude) return CONTINUE_HINTS;
    const onwards: KeyHint = ['next-panel', 'panel'];
    if (this.focus.current === 'moves') return [...this.moves.hints(), onwards];
    const scroll: KeyHint[] = this.focus.current === 'log' ? [[['up', 'down'], 'scroll']] : [];
    return [...scroll, onwards, ['back', 'back']];
  }

  private play(before: ShownFrame, after: ShownFrame): Playback {
    const { heroes } = duelOf(before);
    const health = new Map(heroes.map((hero) => [hero.id, hero.health]));
    this.step = new Step(this.host.ui, before, after, health);
    this.round = { before: heroes, playback: this.step.playback };
    return this.step.playback;
  }

  private drawSheets(canvas: Canvas, rect: Rect, leave: { onClick: () => void }): void {
    const halves = columns(rect, ['*', '*']);
    this.view.heroes.forEach((hero, index) => {
      const title = unitSpan(this.view, hero.id);
      const inside = inset(canvas.panel(halves[index] ?? rect, { title, ...leave }), 1);
      canvas.lines(
        inside,
        duellistSheet(this.view, hero).flatMap((text) => wrap(text, inside.width)),
      );
    });
  }
}
