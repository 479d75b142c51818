import type { Shown, ShownFrame } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { isElement, living, partyOf } from '../../text/names';
import type { LogLine } from '../../text/narration';
import { Pane, Scene, sideBySide, wrap, type Hints, type Key, type Position } from '../../widgets';
import { addHeading } from '../heading';
import { viewOf, type Host } from '../host';
import { LogPanel, type Round } from '../log-panel';
import { ActionPanel } from './action-panel';
import { Arena, type Showing } from './arena';
import { bandsOf } from './bands';
import { addBriefing } from './briefing';
import { explain } from './explain';
import { noteOnMonster, noteOnOrder, type Note } from './notes';
import type { Orders } from './orders';
import { PartyPanel } from './party-panel';
import { STILL, type Playback } from './playback';
import { Sheet } from './sheet';

/** What the panels show at one instant. */
export interface Picture {
  frame: ShownFrame;
  /** While a step plays, this lags behind `live`. */
  view: Shown<BattleView>;
  /** The view that keys act on, unless the battle is over or play has paused. */
  live: Shown<BattleView> | undefined;
  playback: Playback;
  log: readonly LogLine[];
  /** What the log should show whole. There is none while a step plays. */
  round?: Round;
}

/** The Campaign's party panel tells levels, and its choices are shorter. */
const PARTY_WIDTH = { descent: 36, campaign: 39 };
const ASIDE_WIDTH = 58;
const READING: Hints = { vertical: 'scroll', 'next-panel': 'panel', back: 'back' };

const membersOf = (view: BattleView): string[] => partyOf(view).map(({ id }) => id);

/** The battle's four panels. Away from Actions, the one with the focus opens out over the others. */
export abstract class BattlePanels extends Scene {
  protected readonly orders: Orders;
  protected readonly actions: ActionPanel;
  private readonly party: PartyPanel;
  private readonly monsters: Pane;
  private readonly arena: Arena;
  private readonly log: LogPanel;
  private readonly aside: Pane;
  private readonly monsterSheet: Sheet;
  private readonly memberSheet: Sheet;
  private readonly briefing: Pane;
  private chosenMember: string | undefined;
  /** Worked out once a frame. */
  private picture: Picture;

  constructor(protected readonly host: Host) {
    super({
      screen: host.ui.screen,
      contexts: () => [this.orders.picking ? 'picker' : 'battle', 'fight', 'menu'],
      commands: {
        back: () => this.focusFirst(),
        select: () => this.reset(),
        explain: () => this.explain(),
      },
      onKey: (key) => this.orders.aimBy(key),
    });
    const view = viewOf(host.frame, 'battle');
    this.picture = { frame: host.frame, view, live: view, playback: STILL, log: host.log };
    addHeading(this, () => ({ ...this.picture, readOnly: host.readOnly || !this.picture.live }));
    this.monsters = new Pane({
      parent: this,
      border: 'line',
      padding: 0,
      label: 'Monsters',
      note: () => this.arena.heading,
      commands: { left: () => this.orders.shiftAim(-1), right: () => this.orders.shiftAim(1) },
      onKey: (key) => this.monsterSheet.press(key),
      hints: () => ({ horizontal: this.orders.targets.length > 1 && 'monster', ...READING }),
    });
    const showing = (): Showing => {
      const { view, live } = this.picture;
      const choosing = live && !host.readOnly;
      return {
        ...this.picture,
        target: this.target,
        action: choosing && view === live ? this.orders.current?.action : undefined,
        aimCommand: choosing ? (id) => this.orders.aimCommand(id) : undefined,
      };
    };
    this.arena = new Arena(this.monsters, showing, (id) => this.pickMonster(id));
    this.party = new PartyPanel(
      {
        parent: this,
        commands: { left: () => this.shiftMember(-1), right: () => this.shiftMember(1) },
        onKey: (key) => this.memberSheet.press(key),
        hints: () => ({
          horizontal: membersOf(this.picture.view).length > 1 && 'member',
          ...READING,
        }),
      },
      () => {
        const { view, live, playback } = this.picture;
        const actor = this.current === this.party ? this.member : live && this.orders.actor;
        const dangers = view === live ? this.orders.dangers : [];
        return { view, actor, playback, dangers };
      },
      (id) => this.pickMember(id),
    );
    this.actions = new ActionPanel(this, host, () => this.picture.live);
    this.orders = this.actions.orders;
    const leave = (): boolean => this.focusFirst();
    this.log = new LogPanel(
      { parent: this, hints: READING, onClick: () => this.log.focused && leave() },
      () => this.picture.log,
      () => this.picture.round,
    );
    this.aside = new Pane({
      parent: this,
      border: 'line',
      label: () => this.borrower?.title ?? '',
      paint: (canvas) => {
        const lines = wrap(this.borrower?.text ?? '', canvas.width);
        canvas.lines(lines);
        this.aside.note =
          lines.length > canvas.height ? `${canvas.keys.label('explain')} tells the rest` : '';
      },
      onClick: () => this.log.focus(),
    });
    this.monsterSheet = new Sheet(this, () => [this.picture.view, this.studied], leave);
    this.memberSheet = new Sheet(this, () => [this.picture.view, this.member], leave);
    this.briefing = addBriefing(this, host, this.actions);
    this.setPanels(this.actions, this.party, this.monsters, this.log, this.briefing);
  }

  /** An order's shortcut works from any panel. */
  override press(key: Key): boolean {
    if (super.press(key)) return true;
    if (!this.orders.items.some(({ command }) => command && command === key.command)) return false;
    this.reset();
    return this.orders.key(key);
  }

  protected abstract takePicture(): Picture;

  protected reset(): void {
    this.chosenMember = undefined;
    this.focusOn(this.actions);
  }

  protected override arrange(): void {
    const { monsters, party, actions, log, aside, monsterSheet, memberSheet, briefing } = this;
    const { live, view } = (this.picture = this.takePicture());
    briefing.hidden = this.host.readOnly || live?.mode !== 'campaign' || live.phase !== 'deploy';
    for (const panel of [monsters, party, actions, log]) panel.hidden = !briefing.hidden;
    for (const extra of [aside, monsterSheet, memberSheet]) extra.hidden = true;
    if (!briefing.hidden) return;

    const { arena, middle, bottom, lower } = bandsOf(this.height, view.mode);
    const width = PARTY_WIDTH[view.mode] + Math.max(0, (this.width - 80) >> 1);
    monsters.position = arena;
    party.position = { ...middle, width };
    actions.position = { ...middle, left: width };
    log.position = bottom;
    const openOut = (panel: Pane, position: Position = {}): void => {
      panel.position = { ...lower, ...position };
      panel.hidden = false;
      panel.setFront();
    };
    if (this.current === monsters) return openOut(monsterSheet);
    if (this.current === log) return openOut(log);
    if (this.current === party) {
      openOut(party, { width });
      return openOut(memberSheet, { left: width });
    }
    // A large screen has room beside the log for what a small one shows only on Tab.
    const room = log.height < 8 ? 0 : Math.max(0, Math.floor(this.width / ASIDE_WIDTH) - 1);
    const sheets = [monsterSheet, memberSheet].slice(0, room);
    sideBySide([log, ...sheets], bottom);
    for (const sheet of sheets) sheet.hidden = false;
    aside.position = log.position;
    aside.hidden = this.borrower === undefined;
    if (!aside.hidden) aside.setFront();
  }

  /** Starts at whatever the player is looking at. */
  private explain(): void {
    const { orders, current } = this;
    const { live } = this.picture;
    const aiming = current === this.monsters || orders.attention === 'target';
    const subject =
      current === this.party
        ? this.member
        : aiming
          ? this.studied
          : `choice ${orders.current?.name}`;
    if (live) explain(this.host.ui, live, orders.items, subject);
  }

  /** What has no room of its own borrows the log's, while the player is looking at it. */
  private get borrower(): Note | undefined {
    const { attention, current, target } = this.orders;
    const { live, view } = this.picture;
    if (live && attention === 'order' && !this.actions.explains) return noteOnOrder(current);
    return live && attention === 'target' && this.monsterSheet.hidden
      ? noteOnMonster(view, target)
      : undefined;
  }

  private get target(): string | undefined {
    if (this.current === this.monsters) return this.studied;
    return this.picture.live && !this.host.readOnly ? this.orders.marked : undefined;
  }

  private get studied(): string {
    const { view, live } = this.picture;
    const aimedAt = view.monsters.find(({ id }) => live && id === this.orders.target);
    return (aimedAt ?? living(view.monsters)[0] ?? view.monsters[0])?.id ?? '';
  }

  private get member(): string {
    const members = membersOf(this.picture.view);
    const wanted = this.chosenMember ?? this.orders.actor;
    return members.find((id) => id === wanted) ?? members[0] ?? '';
  }

  private shiftMember(by: number): void {
    const members = membersOf(this.picture.view);
    this.chosenMember = members.at((members.indexOf(this.member) + by) % members.length);
  }

  /** A click aims at a monster, or picks it from an open list. A second click describes it. */
  private pickMonster(id: string): void {
    const { orders, monsters } = this;
    const offered = orders.items.find(
      ({ action }) => action && 'target' in action && action.target === id,
    );
    if (orders.picker && offered) return offered.choose();
    if (id === orders.target) this.focusOn(this.current === monsters ? this.actions : monsters);
    orders.aim(id);
  }

  /** A click hands the turn to another wizard on the field, or opens a member's sheet. */
  private pickMember(id: string): void {
    const { orders } = this;
    const waiting = isElement(id) && id !== orders.wizard && orders.casters.includes(id);
    if (this.current === this.actions && waiting) return orders.callOn(id);
    this.party.focus();
    this.chosenMember = id;
  }
}
