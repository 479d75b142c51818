import type { Element } from '../../../core/elements';
import type { Shown, ShownFrame } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { isLegal, type Entry } from '../../menus/entry';
import { menuOf } from '../../menus/menu';
import type { Command } from '../../terminal/keys';
import { fielded, living, unitSpan } from '../../text/names';
import { numbered, type Key, type Menu, type MenuItem } from '../../widgets';
import { commit } from '../commit';
import type { Host } from '../host';
import { dangersOf, type Danger } from './risk';
import { hasSafeMove, likeliestVictim, strongestCaster, suggestion } from './suggestion';

export type Order = Entry & MenuItem;

const AIMS: readonly Command[] = ['target-1', 'target-2', 'target-3', 'target-4'];

/** What the player is about to choose: the target, the acting wizard, the open menu, the cursor. */
export class Orders {
  items: Order[] = [];
  target: string | undefined;
  wizard: Element | undefined;
  /** What the player last looked over since the step, and so may want to know more about. */
  attention: 'order' | 'target' | undefined;

  private frame: ShownFrame;
  /** Until the player moves the cursor, it follows the best action for the target. */
  private steered = false;
  /** The round in which the player last aimed by hand. */
  private aimedIn: number | undefined;
  /** The monster that each key aims at. One keeps its seat for as long as it stands. */
  private seats: (string | undefined)[] = [];
  private pickers: { entry: Entry; index: number }[] = [];
  private forecast: { order: Order | undefined; dangers: Danger[] } | undefined;

  constructor(
    private readonly host: Host,
    private readonly menu: Menu<Order>,
    private view: Shown<BattleView>,
  ) {
    this.frame = host.frame;
    this.begin(view);
  }

  get current(): Order | undefined {
    return this.menu.current;
  }

  get picker(): Entry | undefined {
    return this.pickers.at(-1)?.entry;
  }

  /** A list of wizards, items or targets, which is chosen from by number. */
  get picking(): boolean {
    return this.picker !== undefined || this.view.phase === 'deploy' || this.view.phase === 'fall';
  }

  get actor(): string | undefined {
    return this.view.phase === 'hero' ? 'hero' : this.wizard;
  }

  /** The monster to mark: a picker's own choice of one, or else the target. */
  get marked(): string | undefined {
    if (this.frame.actions.length === 0) return undefined;
    const action = this.current?.action;
    return this.picking ? (action && 'target' in action ? action.target : undefined) : this.target;
  }

  /** The monster that the highlighted order would go to, which a bodyguard can make another. */
  get recipient(): string | undefined {
    const action = this.current?.action;
    return (action && 'target' in action && action.target) || this.marked;
  }

  get dangers(): Danger[] {
    if (this.frame.actions.length === 0) return [];
    const order = this.host.readOnly ? undefined : this.current;
    if (!this.forecast || this.forecast.order !== order) {
      this.forecast = { order, dangers: dangersOf(this.view, order?.action) };
    }
    return this.forecast.dangers;
  }

  get targets(): string[] {
    return living(this.view.monsters).map(({ id }) => id);
  }

  get casters(): Element[] {
    return this.view.phase === 'wizard' ? fielded(this.view.wizards).map(({ id }) => id) : [];
  }

  /** Starts on the host's new frame. */
  begin(view: Shown<BattleView>): void {
    this.view = view;
    this.frame = this.host.frame;
    const { actions } = this.frame;
    const isNew = this.frame.events.some(({ type }) => type === 'battle-began');
    this.seat(isNew ? [] : this.seats);
    const open = this.targets.filter(
      (target) => view.phase !== 'hero' || isLegal(this.frame, { type: 'hero-attack', target }),
    );
    // The aim stays where it is until that monster is gone, whoever's turn it is.
    const kept = this.targets.find((id) => id === this.target && !isNew);
    const aiming = view.phase === 'hero' || view.phase === 'wizard';
    this.target = kept ?? (aiming ? likeliestVictim(view, actions, open) : undefined);
    if (!kept) this.aimedIn = undefined;
    const isChosen = this.aimedIn === view.round;
    if (aiming && !isChosen && view.mode === 'descent' && !this.host.readOnly) this.aimForSafety();
    this.wizard = strongestCaster(view, actions, this.target) ?? this.casters[0];
    this.pickers = [];
    this.steered = false;
    this.attention = undefined;
    this.forecast = undefined;
    this.rebuild();
  }

  aim(id: string): void {
    this.target = id;
    this.aimedIn = this.view.round;
    this.attention = 'target';
    if (!this.picking) this.rebuild();
  }

  /** The command that aims at a monster. A list that is picked from has the same keys. */
  aimCommand(id: string): Command | undefined {
    return this.picking ? undefined : AIMS[this.seats.indexOf(id)];
  }

  /** Returns whether the key is one that aims at a monster. */
  aimBy({ command }: Key): boolean {
    const id = command && this.seats[AIMS.indexOf(command)];
    if (id) this.aim(id);
    return Boolean(id);
  }

  /** Moves the target along the line of monsters, and round. */
  shiftAim(by: number): void {
    const { targets } = this;
    const next = targets.at((targets.indexOf(this.target ?? '') + by) % targets.length);
    if (next) this.aim(next);
  }

  callOn(wizard: Element): void {
    this.wizard = wizard;
    this.rebuild();
  }

  key(key: Key): boolean {
    const { command } = key;
    if (command === 'left' || command === 'right') {
      const by = command === 'left' ? -1 : 1;
      if (this.picking) return this.key({ ...key, command: by < 0 ? 'up' : 'down' });
      this.shiftAim(by);
      return true;
    }
    if (command === 'back') return this.closePicker();
    const { frame } = this.host;
    const index = this.menu.selected;
    const used = this.menu.press(key);
    const looked = this.menu.selected !== index || this.current?.disabled;
    if (used && looked && this.host.frame === frame && command !== 'next-wizard') this.steer();
    return used;
  }

  closePicker(): boolean {
    const closed = this.pickers.pop();
    if (!closed) return false;
    this.rebuild();
    this.menu.selected = closed.index;
    return true;
  }

  /** An order that is unavailable takes the cursor, and so shows why. */
  click(index: number): void {
    this.menu.selected = index;
    if (this.current?.disabled) this.steer();
    else this.current?.choose();
  }

  /** The aim moves if the only safe moves are at another monster, or the cursor would miss them. */
  private aimForSafety(): void {
    const { view, frame } = this;
    const isSafe = (target: string | undefined): boolean => {
      const wizard = strongestCaster(view, frame.actions, target);
      return hasSafeMove(view, menuOf(frame, { target, wizard }));
    };
    this.target = [this.target, ...this.targets].find(isSafe) ?? this.target;
  }

  private seat(before: readonly (string | undefined)[]): void {
    const { targets } = this;
    const newcomers = targets.filter((id) => !before.includes(id));
    this.seats = AIMS.map(
      (_, seat) => targets.find((id) => id === before[seat]) ?? newcomers.shift(),
    );
  }

  private steer(): void {
    this.steered = true;
    this.attention = 'order';
  }

  private rebuild(): void {
    const entries = this.picker?.choices ?? this.entries();
    const items = entries.map((entry) => ({ ...entry, choose: () => this.choose(entry) }));
    this.items = this.picking ? numbered(items) : items;
    if (!this.steered) this.suggest();
  }

  private suggest(): void {
    const choice = this.host.readOnly ? undefined : suggestion(this.view, this.items, this.picking);
    this.menu.selected = choice ? this.items.indexOf(choice) : 0;
  }

  private entries(): Entry[] {
    const { target, wizard, casters } = this;
    const entries = menuOf(this.frame, { target, wizard });
    const next = this.nextCaster;
    if (casters.length < 2 || !next) return entries;
    const handOver: Entry = {
      name: 'wizard',
      label: ['Let ', unitSpan(this.view, next), ' act'],
      about: 'Any one wizard on the field acts each turn. Changing your mind is free.',
      command: 'next-wizard',
    };
    const others = entries.filter(({ command }) => command !== 'swap');
    const spells = others.findLastIndex(({ isSpell }) => isSpell);
    return others.toSpliced(spells + 1, 0, handOver);
  }

  private get nextCaster(): Element | undefined {
    const { casters } = this;
    return casters[(casters.findIndex((id) => id === this.wizard) + 1) % casters.length];
  }

  private choose(entry: Entry): void {
    const { action, choices, command } = entry;
    if (command === 'next-wizard' && this.nextCaster) return this.callOn(this.nextCaster);
    if (choices) {
      this.pickers.push({ entry, index: this.menu.selected });
      this.steer();
      this.rebuild();
      return this.suggest();
    }
    if (action) commit(this.host, entry, action);
  }
}
