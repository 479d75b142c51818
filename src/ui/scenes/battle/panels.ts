import type { Shown, ShownFrame } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import type { Host, LogEntry } from '../host';
import { LogPanel } from '../log-panel';
import {
  type Canvas,
  FocusRing,
  type Key,
  type KeyHint,
  type Rect,
  columns,
  inset,
} from '../../widgets';
import { isElement } from '../../text/names';
import { drawActions } from './action-panel';
import { conditionsOf, drawArena } from './arena';
import { drawThrow } from './dice';
import { drawHeading } from './heading';
import type { Layout } from './layout';
import { noteOnMonster, noteOnOrder } from './notes';
import type { Orders } from './orders';
import { drawParty } from './party-panel';
import { AT_REST, type Playback } from './playback';
import { Sheet } from './sheet';

/** What the panels show at one instant. */
export interface Picture {
  frame: ShownFrame;
  /** While a step plays, this lags behind `live`. */
  view: Shown<BattleView>;
  /** The view that keys act on, unless the battle is over or play has paused. */
  live: Shown<BattleView> | undefined;
  playback: Playback | undefined;
  log: readonly LogEntry[];
  /** A pop-up takes the panels' place. */
  veiled: boolean;
}

const membersOf = (view: Shown<BattleView>): string[] => [
  ...(view.mode === 'descent' ? ['hero'] : []),
  ...view.wizards.map(({ id }) => id),
];

/** The battle's four panels. Away from Actions, the one with the focus opens out over the others. */
export class Panels {
  private readonly focus = new FocusRing(['actions', 'party', 'monsters', 'log']);
  private readonly log = new LogPanel();
  private readonly monsterSheet = new Sheet();
  private readonly memberSheet = new Sheet();
  private member: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly orders: Orders,
  ) {}

  reset(): void {
    this.focus.current = 'actions';
    this.member = undefined;
  }

  draw(canvas: Canvas, layout: Layout, picture: Picture): void {
    const { focus, orders } = this;
    const { frame, view, live, playback, log } = picture;
    drawHeading(canvas, layout.header, frame, live !== undefined && !this.host.readOnly);
    if (picture.veiled) return;
    const studying = focus.current === 'monsters';
    const panel = { ...focus.panel('monsters', 'Monsters'), note: conditionsOf(view) };
    drawArena(canvas, canvas.panel(layout.arena, panel), {
      view,
      playback,
      target: studying ? orders.target : live && !this.host.readOnly ? orders.marked : undefined,
      onPick: (id) => this.pickMonster(id),
    });
    const leave = { onClick: () => this.reset() };
    if (studying) {
      this.monsterSheet.draw(canvas, layout.lower, view, orders.target ?? '', leave);
    } else if (focus.current === 'party') {
      const [party, sheet] = columns(layout.lower, [layout.party.width, '*']);
      this.drawParty(canvas, party, picture);
      this.memberSheet.draw(canvas, sheet, view, this.memberOf(view), leave);
    } else if (focus.current === 'log') {
      this.log.draw(canvas, layout.lower, log, { focused: true, ...leave });
    } else {
      this.drawTurn(canvas, layout, picture);
    }
  }

  key(key: Key, view: Shown<BattleView>): boolean {
    const { focus, orders } = this;
    if (focus.key(key)) return true;
    if (focus.current === 'actions') return orders.key(key);
    const by = key.command === 'left' ? -1 : key.command === 'right' ? 1 : 0;
    if (key.command === 'select') this.reset();
    else if (by !== 0 && focus.current === 'monsters') orders.shiftAim(by);
    else if (by !== 0 && focus.current === 'party') {
      const members = membersOf(view);
      this.member = members.at((members.indexOf(this.memberOf(view)) + by) % members.length);
    } else if (orders.items.some(({ command }) => command && command === key.command)) {
      this.reset();
      return orders.key(key);
    } else if (focus.current === 'log') return this.log.key(key);
    else
      return (focus.current === 'party' ? this.memberSheet : this.monsterSheet).scroller.key(key);
    return true;
  }

  hints(view: Shown<BattleView>): KeyHint[] {
    const { orders } = this;
    const sideways = (count: number, what: string): KeyHint[] =>
      count > 1 ? [[['left', 'right'], what]] : [];
    const onwards: KeyHint = ['next-panel', 'panel'];
    const reading: KeyHint[] = [[['up', 'down'], 'scroll'], onwards, ['back', 'back']];
    switch (this.focus.current) {
      case 'party':
        return [...sideways(membersOf(view).length, 'member'), ...reading];
      case 'monsters':
        return [...sideways(orders.targets.length, 'monster'), ...reading];
      case 'log':
        return reading;
      case 'actions':
        return [
          ['select', view.phase === 'deploy' ? 'deploy' : 'choose'],
          [['up', 'down'], 'move'],
          ...sideways(orders.picking ? 0 : orders.targets.length, 'target'),
          onwards,
          ...(orders.picker ? ([['back', 'back']] as const) : []),
        ];
    }
  }

  private drawTurn(canvas: Canvas, layout: Layout, picture: Picture): void {
    const { focus, orders } = this;
    const { frame, view, live, log } = picture;
    this.drawParty(canvas, layout.party, picture);
    const cursor = !this.host.readOnly;
    const panel = { ...focus.panel('actions', 'Actions'), focused: cursor };
    if (!live) canvas.panel(layout.actions, { title: 'Actions' });
    const explained =
      !live || drawActions(canvas, layout.actions, { frame, view: live, orders, cursor, panel });
    // What has no room of its own borrows the log's, while the player is looking at it.
    const attention = live && orders.attention;
    const aside =
      attention === 'order' && !explained
        ? noteOnOrder(orders.current)
        : attention === 'target' && layout.asides.length === 0
          ? noteOnMonster(view, orders.target)
          : undefined;
    if (aside) {
      const inside = canvas.panel(layout.log, focus.panel('log', aside.title));
      canvas.paragraph(inset(inside, 1), aside.text);
    } else {
      this.log.draw(canvas, layout.log, log, focus.panel('log', 'Log'));
    }
    const [first, second] = layout.asides;
    const studied =
      view.monsters.find(({ id }) => live && id === orders.target) ?? view.monsters[0];
    if (first) this.monsterSheet.draw(canvas, first, view, studied?.id ?? '');
    if (second) this.memberSheet.draw(canvas, second, view, this.memberOf(view));
  }

  private drawParty(canvas: Canvas, rect: Rect, { view, live, playback }: Picture): void {
    const reading = this.focus.current === 'party';
    drawParty(canvas, rect, {
      view,
      actor: reading ? this.memberOf(view) : live && this.orders.actor,
      cue: (id) => playback?.cue(id) ?? AT_REST,
      dangers: view === live ? this.orders.dangers : [],
      panel: this.focus.panel('party', 'Party'),
      onPick: (id) => this.pickMember(id),
    });
    if (playback) drawThrow(canvas, inset(rect, 2), 'hero', playback);
  }

  private memberOf(view: Shown<BattleView>): string {
    const members = membersOf(view);
    const wanted = this.member ?? this.orders.actor;
    return members.find((id) => id === wanted) ?? members[0] ?? '';
  }

  /** A click aims at a monster, or picks it from an open list. A second click describes it. */
  private pickMonster(id: string): void {
    const { focus, orders } = this;
    const offered = orders.items.find(
      ({ action }) => action && 'target' in action && action.target === id,
    );
    if (orders.picker && offered) return offered.choose();
    if (id === orders.target) focus.current = focus.current === 'monsters' ? 'actions' : 'monsters';
    orders.aim(id);
  }

  /** A click hands the turn to another wizard on the field, or opens a member's sheet. */
  private pickMember(id: string): void {
    const { focus, orders } = this;
    const waiting = isElement(id) && id !== orders.wizard && orders.casters.includes(id);
    if (focus.current === 'actions' && waiting) return orders.callOn(id);
    focus.current = 'party';
    this.member = id;
  }
}
