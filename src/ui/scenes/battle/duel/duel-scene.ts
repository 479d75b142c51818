import type { Shown, ShownFrame } from '../../../../game/shown';
import type { AnyDuelView } from '../../../../game/views';
import { unitSpan } from '../../../text/names';
import { duellistSheet } from '../../../text/sheets';
import {
  Pane,
  Scene,
  sideBySide,
  span,
  TextBox,
  type Hints,
  type Position,
  type Text,
} from '../../../widgets';
import { addHeading } from '../../heading';
import { viewOf, type GameScene, type Host } from '../../host';
import { LogPanel } from '../../log-panel';
import { bandsOf } from '../bands';
import { Interlude } from '../interlude';
import { momentOf } from '../moment';
import { Playback, ShownStep, STILL } from '../playback';
import { afterRound } from '../unfold';
import { paintDuellists, type Round } from './duellists';
import { Moves } from './moves';

const isFought = ({ events }: ShownFrame): boolean => events.some(({ type }) => type === 'move');

function wagerOf(view: Shown<AnyDuelView>): Text {
  if (view.mode === 'duel') return '';
  const prize = span(view.ruleset.item(view.prize).name, 'item');
  return ['stake ', span(`${view.stake} gold`, 'gold'), ' · prize ', prize];
}

/** The Duel, and the Descent's Duel with a rival. */
export class DuelScene extends Scene implements GameScene {
  private readonly moves: Moves;
  private readonly heroes: Pane;
  private readonly log: LogPanel;
  private readonly sheets: Pane;
  private view: Shown<AnyDuelView>;
  private step: ShownStep | undefined;
  private round: Round = { before: [], playback: STILL };

  constructor(private readonly host: Host) {
    const leave = (): boolean => this.focusFirst();
    super({
      screen: host.ui.screen,
      contexts: ['battle', 'menu'],
      commands: { back: leave, select: leave },
      onKey: (key) =>
        (key.command === 'attack' || key.command === 'defend') && this.moves.press(key),
    });
    const onwards: Hints = { 'next-panel': 'panel', back: 'back' };
    this.view = viewOf(host.frame, 'duel');
    addHeading(this, () => ({ frame: host.frame, readOnly: host.readOnly || !this.moves.open }));
    this.heroes = new Pane({
      parent: this,
      border: 'line',
      padding: 0,
      label: 'Heroes',
      note: () => wagerOf(this.view),
      paint: (canvas) => paintDuellists(canvas, this.view, this.round),
      hints: onwards,
    });
    this.moves = new Moves(this, host, this.view);
    this.log = new LogPanel(
      {
        parent: this,
        hints: { vertical: 'scroll', ...onwards },
        onClick: () => this.log.focused && leave(),
      },
      () => (this.step && !this.step.playback.done ? this.step.logSoFar(host.log) : host.log),
      () => (this.step?.playback.done === false ? undefined : { from: host.frame.step }),
    );
    this.sheets = new Pane({ parent: this, arrange: () => sideBySide(this.sheets.children) });
    for (const seat of [0, 1] as const) {
      const label = (): Text => unitSpan(this.view, this.view.heroes[seat].id);
      new TextBox({ parent: this.sheets, border: 'line', label, onClick: leave }, () =>
        duellistSheet(this.view, this.view.heroes[seat]),
      );
    }
    this.setPanels(this.moves, this.heroes, this.log);
    if (isFought(host.frame)) this.round.playback = new Playback(null, host.frame.events);
  }

  update(): void {
    const { frame, previous, readOnly, ui } = this.host;
    this.view = viewOf(frame, 'duel');
    this.moves.begin(this.view);
    this.focusFirst();
    if (previous && isFought(frame)) this.play(previous, frame);
    // One person's held key must not choose for the other.
    if (!readOnly && frame.seat !== previous?.seat) ui.guardInput();
  }

  finish(next: ShownFrame, done: () => void): void {
    const { frame, ui } = this.host;
    const moment = momentOf(next, frame);
    if (!moment) return done();
    this.focusFirst();
    this.view = afterRound(viewOf(frame, 'duel'), next);
    this.moves.open = false;
    const places = (): Position[] => [this.moves.position];
    new Interlude(this, ui, { playback: this.play(frame, next), moment, places, done });
  }

  /** The panel with the focus opens out over the moves. */
  protected override arrange(): void {
    const { heroes, moves, log, sheets, current } = this;
    const { arena, middle, bottom, lower } = bandsOf(this.height, 'duel');
    heroes.position = arena;
    moves.position = middle;
    log.position = current === log ? lower : bottom;
    sheets.position = lower;
    sheets.hidden = current !== heroes;
  }

  private play(before: ShownFrame, after: ShownFrame): Playback {
    const { heroes } = viewOf(before, 'duel');
    const health = new Map(heroes.map((hero) => [hero.id, hero.health]));
    this.step = new ShownStep(this.host.ui, before, after, health);
    this.round = { before: heroes, playback: this.step.playback };
    return this.step.playback;
  }
}
