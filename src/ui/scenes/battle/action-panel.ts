import { isMidTurn, type Shown, type ShownFrame } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { isGuarded } from '../../menus/hero-menu';
import { promptOf } from '../../text/heading';
import { shortName, unitName, unitSpan } from '../../text/names';
import { doubtText } from '../../text/outcome';
import { costText } from '../../text/rules';
import {
  bold,
  fitting,
  joined,
  Pane,
  plainText,
  span,
  widthOf,
  wrap,
  type Canvas,
  type Text,
} from '../../widgets';
import { valueOf } from '../../widgets/pane';
import { viewOf, type Host } from '../host';
import { ActionList } from './action-list';
import { countThatFit } from './clauses';
import { aboutOf } from './notes';
import { Orders, type Order } from './orders';

const ALARM = { role: 'danger', bold: true, inverse: true } as const;

function promptFor(frame: ShownFrame, orders: Orders): Text {
  if (orders.picker) return plainText(orders.picker.label);
  const { wizard, casters } = orders;
  return wizard && casters.length > 1 ? [unitSpan(frame.view, wizard), "'s move"] : promptOf(frame);
}

/** Whom the highlighted order goes to. A warning that the aim will not be met outlasts the name. */
function aimNote(frame: ShownFrame, { marked, recipient }: Orders, width: number): Text {
  if (!marked || !recipient) return '';
  const name = unitName(frame.view, recipient);
  const [short, guarded] = [shortName(name), isGuarded(frame, marked)];
  const warning = (...words: [string, ...string[]]): Text =>
    span(plainText(fitting(width, ...words)), 'warn');
  if (recipient !== marked) {
    const why = guarded ? 'guarded' : 'elsewhere';
    return warning(`at ${name} instead`, `at ${short} instead`, `${short} instead`, why);
  }
  return guarded
    ? warning(`at ${name}, guarded`, `at ${short}, guarded`, 'guarded')
    : fitting(width, `at ${name}`, `at ${short}`);
}

/** What the bottom border says of the highlighted order: why not, what it sets off, or its price. */
function footnoteOf(
  view: Shown<BattleView>,
  { action, cost, disabled }: Order,
  width: number,
): Text {
  const { reactions = [], expected } = (action && view.odds.preview(action)) ?? {};
  const notes = [
    span(disabled ?? '', 'warn'),
    bold(expected ? '! expected, so weaker' : '', 'danger'),
    ...reactions.map((id) => bold(`sets off ${view.ruleset.reaction(id).name}`, 'magic')),
    span(action ? doubtText(view, action) : '', 'warn'),
    span(cost && cost.stamina + cost.health > 0 ? `costs ${costText(cost)}` : '', 'dim'),
  ].filter(({ text }) => text);
  return joined(notes.slice(0, countThatFit(notes, width)), ', ');
}

/** The Actions panel: the orders that can be given, and what the highlighted one does. */
export class ActionPanel extends Pane {
  readonly list: ActionList;
  readonly orders: Orders;

  /** `live` is the view that keys act on, unless the battle is over or play has paused. */
  constructor(
    parent: Pane,
    private readonly host: Host,
    private readonly live: () => Shown<BattleView> | undefined,
  ) {
    super({
      parent,
      border: 'line',
      padding: 0,
      onKey: (key) => this.orders.key(key),
      hints: () => ({
        select: live()?.phase === 'deploy' ? 'deploy' : 'choose',
        vertical: 'move',
        horizontal: !this.orders.picking && this.aimHint,
        explain: 'explain',
        'next-panel': 'panel',
        build: live()?.mode === 'descent' && 'build',
        back: this.orders.picker && 'back',
      }),
    });
    const items = (): Order[] => this.orders.items;
    this.list = new ActionList({ parent: this }, items, (index) => this.orders.click(index));
    this.list.cursor = !host.readOnly;
    this.orders = new Orders(host, this.list, viewOf(host.frame, 'battle'));
  }

  /** Whether there is room under the list to say what the highlighted order does. */
  get explains(): boolean {
    return this.about.length <= this.spareRows;
  }

  /** Aiming also tells what a monster's statuses mean, which is all that it does for a lone boss. */
  private get aimHint(): string | false {
    if (this.orders.targets.length > 1) return 'target';
    return (
      Boolean(this.live()?.monsters.some(({ boss }) => boss)) &&
      this.live()?.mode === 'descent' &&
      'study'
    );
  }

  private get choosing(): Shown<BattleView> | undefined {
    const view = this.live();
    return view?.phase === 'over' || isMidTurn(this.host.frame) ? undefined : view;
  }

  private get alarmRows(): number {
    return this.choosing?.phase === 'fall' ? 1 : 0;
  }

  private get spareRows(): number {
    const room = this.innerHeight - this.alarmRows;
    return Math.max(0, room - this.list.layout(this.innerWidth, room).length);
  }

  private get about(): Text[] {
    const { current } = this.orders;
    return current && this.choosing && this.list.cursor
      ? wrap(aboutOf(current), this.innerWidth - 4)
      : [];
  }

  protected override arrange(): void {
    const { list, orders, choosing } = this;
    const { frame } = this.host;
    const aims = !orders.picking && orders.targets.length > 1;
    if (!this.live()) this.label = 'Actions';
    else if (isMidTurn(frame)) this.label = promptOf(frame);
    else this.label = choosing?.phase === 'fall' ? 'Who fights on?' : promptFor(frame, orders);
    const room = this.width - widthOf(valueOf(this.label)) - 9;
    this.note = choosing && aims ? aimNote(frame, orders, room) : '';
    if (list.parent !== this) this.append(list);
    list.hidden = !choosing;
    list.scrolls = orders.picking;
    list.position = { top: this.alarmRows, bottom: this.spareRows };
  }

  protected override paint(canvas: Canvas): void {
    const { about, choosing, spareRows } = this;
    const alarm = span(` ${promptOf(this.host.frame)} `, ALARM);
    if (this.alarmRows > 0) canvas.line(0, alarm, { align: 'center' });
    const order = this.list.cursor ? this.orders.current : undefined;
    const footnote = choosing && order ? footnoteOf(choosing, order, canvas.width - 4) : '';
    if (footnote)
      canvas.write(canvas.width - widthOf(footnote) - 3, canvas.height, [' ', footnote, ' ']);
    if (about.length > spareRows) return;
    const lines = about.length < spareRows ? ['', ...about] : about;
    canvas.foot(spareRows).crop(2, 0).lines(lines, { style: 'dim' });
  }
}
